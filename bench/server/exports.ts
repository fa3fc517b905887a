import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../../src/base/lists.js';
import { openDatabase } from '../../src/db/open.js';
import { download, startBystander } from './bystander.js';
import { percentile, printTable, shown } from './measure.js';
import type { Postgres } from './postgres.js';
import { startOutcry } from './servers.js';

const GAMES = 5000;
const READERS = 20;
const STALL_MS = 30_000;

/** How long a bystander's moves take, and the server's memory, while others download games. */
export async function bulkExports(postgres: Postgres): Promise<void> {
  const database = await postgres.newDatabase();
  const server = await startOutcry(database);
  const bystander = await startBystander(server.url);
  await copyFinishedGame(database);
  const url = `${server.url}/v1/exports?limit=`;
  const each = (read: () => Promise<number>) => range(1, READERS).map(read);
  const loads: Record<string, () => Promise<number>[]> = {
    Nobody: () => [sleep(5000, 0)],
    [`One reader of ${shown(GAMES)} games`]: () => [download(`${url}${GAMES}`)],
    [`${READERS} readers of ${GAMES / READERS}`]: () =>
      each(() => download(`${url}${GAMES / READERS}`)),
    'One who asks for all, and reads nothing': () => [stall(`${url}${GAMES}`)],
  };

  const rows: string[][] = [];
  for (const [name, load] of Object.entries(loads)) {
    const began = performance.now();
    const reading = Promise.all(load());
    const waits = await bystander.playUntil(reading);
    const megabytes = sum(await reading) / 1e6;
    const figures = [megabytes, (performance.now() - began) / 1000];
    const moves = [percentile(waits, 0.5), percentile(waits, 0.99)];
    rows.push([
      name,
      ...figures.map((n) => shown(n)),
      ...moves.map((ms) => ms.toFixed(1)),
      shown(server.residentMb()),
    ]);
  }
  await server.stop();
  printTable(['Downloading', 'MB read', 's', 'A move, median ms', 'p99, ms', 'Server, MB'], rows);
}

async function copyFinishedGame(url: string): Promise<void> {
  const database = await openDatabase({ url, dataDir: '', noTimeLimits: true });
  await database.queries.$executeRaw`
    WITH copies AS (
      SELECT gen_random_uuid() AS copy, * FROM finished_games, generate_series(1, ${GAMES}::int)
    ),
    copied AS (
      INSERT INTO games SELECT copy, version, seq, waiting_on, deadline, due_at, orders
      FROM copies JOIN games ON id = game_id
    ),
    logged AS (
      INSERT INTO events SELECT copy, seq, at, events.type, data, deadline
      FROM copies JOIN events USING (game_id) ORDER BY copy, seq
    )
    INSERT INTO finished_games SELECT copy, NULL, ended_at, type, 'public', rated FROM copies`;
  await database.queries.$executeRaw`VACUUM ANALYZE`;
  await database.close();
}

async function stall(url: string): Promise<number> {
  const { body } = await fetch(url);
  await sleep(STALL_MS);
  await body?.cancel();
  return 0;
}
