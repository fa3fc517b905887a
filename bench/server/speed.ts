import { randomUUID } from 'node:crypto';
import { itemAt } from '../../src/base/lists.js';
import { boardgameIo } from './boardgame-io.js';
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

/** Outcry beside boardgame.io and a bare route, under one load. */
export async function speed(postgres: Postgres, seconds?: number): Promise<void> {
  const outcry = await startOutcry(await postgres.newDatabase());
  const rival = await startRival('boardgame-io-server.ts');
  const durableRival = await startRival('boardgame-io-server.ts', await postgres.newDatabase());
  const bareServer = await startRival('bare-server.ts', await postgres.newDatabase());

  const sockets = overSockets('Outcry, sockets', outcry);
  const lean = overSockets('Outcry, lean sockets', outcry, { lean: true });
  const inMemory = boardgameIo('boardgame.io, in memory', rival);
  const onPostgres = boardgameIo('boardgame.io, on Postgres', durableRival);
  const rest = overRest('Outcry, REST', outcry);
  const minimal = overRest('Outcry, REST, minimal', outcry, { minimal: true });
  const bare = overRest('Bare route', bareServer, { seat: bareSeater(new Http(bareServer.url)) });

  const contenders = [sockets, inMemory, lean, onPostgres, rest, bare, minimal];
  const figures = await compare(contenders, forSaleScripts(), postgres, seconds);
  await Promise.all([outcry, rival, durableRival, bareServer].map((server) => server.stop()));

  const runsOf = (contender: Contender) => figures.get(contender) ?? [];
  printTable(
    ['Server', ...COLUMNS.map(([heading]) => heading)],
    [sockets, lean, inMemory, onPostgres, rest, minimal, bare].map((contender) => [
      contender.name,
      ...COLUMNS.map(([, figure, digits]) => shown(medianOf(runsOf(contender), figure), digits)),
    ]),
  );

  function ratio(ours: Contender, theirs: Contender, figure: keyof Figures = 'perSecond') {
    const ratios = runsOf(ours).map((run, at) => run[figure] / itemAt(runsOf(theirs), at)[figure]);
    const at = (fraction: number) => shown(percentile(ratios, fraction), 2);
    return [at(0.5), `${at(0)} to ${at(1)}`];
  }
  printTable(
    ['Compared', 'Ratio', 'Range'],
    [
      ['Sockets to boardgame.io in memory', ...ratio(sockets, inMemory)],
      ['The same, by p99', ...ratio(sockets, inMemory, 'p99')],
      ['Sockets to boardgame.io on Postgres', ...ratio(sockets, onPostgres)],
      ['Lean sockets to boardgame.io in memory', ...ratio(lean, inMemory)],
      ['REST to the bare route', ...ratio(rest, bare)],
      ['Minimal REST to the bare route', ...ratio(minimal, bare)],
    ],
  );
}

function bareSeater(http: Http): () => Promise<Seated> {
  return async () => {
    const id = randomUUID();
    await http.call('/v1/games', { id });
    return { id, tokens: [] };
  };
}
