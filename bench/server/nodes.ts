import { itemAt, sum } from '../../src/base/lists.js';
import { compare } from './measure.js';
import { overSockets } from './outcry.js';
import type { Postgres } from './postgres.js';
import { forSaleScripts } from './scripts.js';
import { startOutcry } from './servers.js';
import { printComparison } from './speed.js';

/** The load of `speed`, over lean sockets, on one node and on two that share a database. */
export async function twoNodes(postgres: Postgres, seconds?: number): Promise<void> {
  const alone = await startOutcry(await postgres.newDatabase());
  const shared = await postgres.newDatabase();
  const nodes = [await startOutcry(shared), await startOutcry(shared)];
  const both = { ...itemAt(nodes, 0), cpuMs: () => sum(nodes.map((node) => node.cpuMs())) };
  const urlOf = (number: number) => itemAt(nodes, number % nodes.length).url;

  const one = overSockets('One node', alone, { lean: true });
  const byGame = overSockets('Two nodes, a game on one', both, { lean: true, urlOf });
  const bySeat = overSockets('Two nodes, a game on both', both, {
    lean: true,
    urlOf: (_game, seat) => urlOf(seat),
  });
  const figures = await compare([one, byGame, bySeat], forSaleScripts(), postgres, seconds);
  await Promise.all([alone, ...nodes].map((server) => server.stop()));
  printComparison(figures, [
    [byGame, one],
    [bySeat, one],
  ]);
}
