import { randomUUID } from 'node:crypto';
import { itemAt } from '../../src/base/lists.js';
import { boardgameIo } from './boardgame-io.js';
import { colyseus } from './colyseus.js';
import { Http } from './http.js';
import { compare, medianOf, percentile, printTable, shown } from './measure.js';
import type { Contender, Figures } from './measure.js';
import { overRest, overSockets, type Seated } from './outcry.js';
import type { Postgres } from './postgres.js';
import { forSaleScripts } from './scripts.js';
import { startOutcry, startRival } from './servers.js';

const COLUMNS: [heading: string, figure: keyof Figures, digits?: number][] = [
  ['Moves a second', 'perSecond'],
  ['p50, ms', 'p50', 1],
  ['p99, ms', 'p99', 1],
  ['Server CPU, µs', 'cpuMicros'],
  ['Postgres CPU, µs', 'postgresCpuMicros'],
  ['Bytes sent', 'bytes'],
];

/** Outcry beside boardgame.io, Colyseus and a bare route, under one load. */
export async function speed(postgres: Postgres, seconds?: number): Promise<void> {
  const outcry = await startOutcry(await postgres.newDatabase());
  const rival = await startRival('boardgame-io-server.ts');
  const durableRival = await startRival('boardgame-io-server.ts', await postgres.newDatabase());
  const fastRival = await startRival('colyseus-server.ts');
  const bareServer = await startRival('bare-server.ts', await postgres.newDatabase());

  const sockets = overSockets('Outcry, sockets', outcry);
  const lean = overSockets('Outcry, lean sockets', outcry, { lean: true });
  const inMemory = boardgameIo('boardgame.io, in memory', rival);
  const onPostgres = boardgameIo('boardgame.io, on Postgres', durableRival);
  const fastest = colyseus('Colyseus, in memory', fastRival);
  const rest = overRest('Outcry, REST', outcry);
  const minimal = overRest('Outcry, minimal REST', outcry, { minimal: true });
  const bare = overRest('Bare route', bareServer, { seat: bareSeater(new Http(bareServer.url)) });

  const contenders = [sockets, inMemory, onPostgres, lean, fastest, rest, bare, minimal];
  const figures = await compare(contenders, forSaleScripts(), postgres, seconds);
  await Promise.all(
    [outcry, rival, durableRival, fastRival, bareServer].map((server) => server.stop()),
  );
  printComparison(figures, [
    [sockets, inMemory],
    [sockets, onPostgres],
    [lean, fastest],
    [rest, bare],
    [minimal, bare],
  ]);
}

/** Each contender's medians, and then each pair's ratio of moves a second, taken within each run. */
export function printComparison(
  figures: ReadonlyMap<Contender, Figures[]>,
  pairs: readonly [ours: Contender, theirs: Contender][],
): void {
  printTable(
    ['Server', ...COLUMNS.map(([heading]) => heading)],
    [...figures].map(([{ name }, runs]) => [
      name,
      ...COLUMNS.map(([, figure, digits]) => shown(medianOf(runs, figure), digits)),
    ]),
  );
  const ratesOf = (contender: Contender) =>
    (figures.get(contender) ?? []).map((run) => run.perSecond);
  printTable(
    ['Server', 'Against', 'Ratio', 'Range'],
    pairs.map(([ours, theirs]) => {
      const ratios = ratesOf(ours).map((rate, run) => rate / itemAt(ratesOf(theirs), run));
      const at = (fraction: number) => shown(percentile(ratios, fraction), 2);
      return [ours.name, theirs.name, at(0.5), `${at(0)} to ${at(1)}`];
    }),
  );
}

function bareSeater(http: Http): () => Promise<Seated> {
  return async () => {
    const id = randomUUID();
    await http.call('/v1/games', { id });
    return { id, tokens: [] };
  };
}
