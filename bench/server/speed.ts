import { randomUUID } from 'node:crypto';
import { itemAt } from '../../src/engine/lists.js';
import { boardgameIo } from './boardgame-io.js';
import { Http } from './http.js';
import { compare, printTable, shown } from './measure.js';
import { overRest, overSockets } from './outcry.js';
import type { Postgres } from './postgres.js';
import { forSaleScripts } from './scripts.js';
import { startOutcry, startRival } from './servers.js';

/** Outcry beside boardgame.io and a bare route, under one load. */
export async function speed(postgres: Postgres, seconds = 12): Promise<void> {
  const outcry = await startOutcry(await postgres.newDatabase());
  const inMemory = await startRival('boardgame-io-server.ts');
  const onPostgres = await startRival('boardgame-io-server.ts', await postgres.newDatabase());
  const bare = await startRival('bare-server.ts', await postgres.newDatabase());
  const bareHttp = new Http(bare.url);

  const contenders = [
    overSockets('Outcry, sockets', outcry),
    overSockets('Outcry, sockets, with idempotency keys', outcry, { keyed: true }),
    boardgameIo('boardgame.io, in memory', inMemory),
    boardgameIo('boardgame.io, on Postgres', onPostgres),
    overRest('Outcry, REST', outcry),
    overRest('Bare Fastify route with the append', bare, async () => {
      const id = randomUUID();
      await bareHttp.call('/v1/games', { id });
      return { id, tokens: [] };
    }),
  ];
  const figures = await compare(contenders, forSaleScripts(), seconds);
  await Promise.all([outcry, inMemory, onPostgres, bare].map((server) => server.stop()));

  printTable(
    ['Server', 'Moves a second', 'p50, ms', 'p99, ms', 'Server CPU per move, µs'],
    figures.map(({ perSecond, p50, p99, cpuMicros }, index) => [
      itemAt(contenders, index).name,
      shown(perSecond),
      shown(p50, 1),
      shown(p99, 1),
      shown(cpuMicros),
    ]),
  );
  const ratio = (name: string, ours: number, theirs: number) => {
    const value = itemAt(figures, ours).perSecond / itemAt(figures, theirs).perSecond;
    return [name, shown(value, 2)];
  };
  printTable(
    ['Ratio of rates', 'Measured'],
    [
      ratio('Sockets to boardgame.io on Postgres', 0, 3),
      ratio('Sockets to boardgame.io in memory', 0, 2),
      ratio('REST to the bare route', 4, 5),
    ],
  );
}
