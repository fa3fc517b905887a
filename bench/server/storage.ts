import { pino } from 'pino';
import { itemAt, range } from '../../src/base/lists.js';
import { Background } from '../../src/common/background.js';
import type { Database } from '../../src/db/database.js';
import { openDatabase } from '../../src/db/open.js';
import { rulesOf } from '../../src/engine/registry.js';
import { createPacking, PACK_AFTER_MS } from '../../src/modules/games/packing.js';
import { Http } from './http.js';
import { percentile, printTable, shown } from './measure.js';
import { postMoves, seater } from './outcry.js';
import type { Postgres } from './postgres.js';
import { forSaleScripts, scriptOf, type Script } from './scripts.js';
import { startOutcry } from './servers.js';

const GAMES_PER_ROUND = 128;
/** In these the tables grow to hold the games in play. Later rounds reuse that space. */
const WARM_UP_ROUNDS = 3;

/** How much all tables and indexes grow for each finished game, and how long its first read takes. */
export async function storage(postgres: Postgres, seconds = 20): Promise<void> {
  const games = { 'For Sale': forSaleScripts(GAMES_PER_ROUND), 'High Bid': highBidScripts() };
  const rows: string[][] = [];
  for (const [name, scripts] of Object.entries(games)) {
    console.error(`Playing ${name}`);
    const figures = await measure(await postgres.newDatabase(), scripts, seconds);
    rows.push(...figures.map((row) => [name, ...row]));
  }
  printTable(['Game', 'Log', 'Games', 'kB a game', 'Cold read, median ms'], rows);
}

async function measure(url: string, scripts: Script[], seconds: number): Promise<string[][]> {
  let server = await startOutcry(url);
  const database = await openDatabase({ url, dataDir: '', noTimeLimits: true });
  let http = new Http(server.url);
  const seat = seater(http);
  const play = async (script: Script) => {
    const game = await seat(script);
    await postMoves(http, game, script.moves, () => undefined);
    return game.id;
  };

  const forms = [];
  for (const form of ['Packed', 'Rows']) {
    const round = async () => {
      const ids = await Promise.all(scripts.map(play));
      if (form === 'Packed') await packAll(database);
      await database.queries.$executeRaw`VACUUM ANALYZE`;
      return ids;
    };
    for (let count = 0; count < WARM_UP_ROUNDS; count++) await round();
    const before = await bytesIn(database);
    const ids: string[] = [];
    for (const end = Date.now() + seconds * 1000; Date.now() < end;) ids.push(...(await round()));
    forms.push({ form, ids, bytes: (await bytesIn(database)) - before, readMs: [] as number[] });
  }

  // A new server has no game cached.
  await server.stop();
  server = await startOutcry(url);
  http = new Http(server.url);
  for (const index of range(0, Math.min(...forms.map(({ ids }) => ids.length)) - 1)) {
    for (const { ids, readMs } of forms) {
      const began = performance.now();
      await http.call(`/v1/games/${itemAt(ids, index)}`);
      readMs.push(performance.now() - began);
    }
  }
  await Promise.all([server.stop(), database.close()]);
  return forms.map(({ form, ids, bytes, readMs }) => [
    form,
    shown(ids.length),
    shown(bytes / ids.length / 1000, 1),
    shown(percentile(readMs, 0.5), 2),
  ]);
}

/** Runs the server's own job here, as if it were later. */
export function packAll(database: Database): Promise<void> {
  const log = pino();
  const clock = { now: () => Date.now() + 2 * PACK_AFTER_MS };
  const uptime = { confirm: () => Promise.resolve() };
  return createPacking({ database, background: new Background(log), clock, log, uptime }).run();
}

async function bytesIn({ queries }: Database): Promise<number> {
  const [{ bytes }] = await queries.$queryRaw<[{ bytes: number }]>`
    SELECT sum(pg_total_relation_size(relid))::float8 AS bytes FROM pg_stat_user_tables`;
  return bytes;
}

/** Takes any kind of move, in its least form. */
function highBidScripts(): Script[] {
  return range(1, GAMES_PER_ROUND).map((number) =>
    scriptOf('high-bid', {}, `bench-${number}`, (legal, draws) => ({
      ...itemAt(rulesOf('high-bid').actions(itemAt(legal, draws.below(legal.length))), 0),
    })),
  );
}
