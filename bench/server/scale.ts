import { randomUUID } from 'node:crypto';
import { itemAt } from '../../src/base/lists.js';
import type { Database } from '../../src/db/database.js';
import { openDatabase } from '../../src/db/open.js';
import { dueGames } from '../../src/modules/games/queries/waiting.js';
import { Http } from './http.js';
import { compare, medianOf, percentile, printTable, shown } from './measure.js';
import { overSockets, postMoves, seater } from './outcry.js';
import type { Postgres } from './postgres.js';
import { forSaleScripts, longScripts, type Script } from './scripts.js';
import { startOutcry, type Running } from './servers.js';
import { packAll } from './storage.js';

const SIZES = [10_000, 1_000_000];
const COPIED_AT_ONCE = 10_000;
const READS = 1000;

interface Filled {
  readonly size: number;
  readonly server: Running;
  readonly database: Database;
  readonly http: Http;
  /** Of a player with twenty games under way. */
  readonly token: string;
}

/** Whether costs grow with the number of stored games, or with the length of one. */
export async function scale(postgres: Postgres, seconds?: number): Promise<void> {
  const stores: Filled[] = [];
  for (const size of SIZES) stores.push(await filled(await postgres.newDatabase(), size));

  const contenders = stores.map(({ size, server }) => overSockets(`${shown(size)} games`, server));
  const moves = [...(await compare(contenders, forSaleScripts(), postgres, seconds)).values()];
  const get = (path: string) => (store: Filled) => store.http.call(path, undefined, store.token);
  const rows: [string, number[]][] = [
    ['A move, µs of wall time', moves.map((runs) => 1e6 / medianOf(runs, 'perSecond'))],
    ['A move, µs of server CPU', moves.map((runs) => medianOf(runs, 'cpuMicros'))],
    ['A move, µs of Postgres CPU', moves.map((runs) => medianOf(runs, 'postgresCpuMicros'))],
    ['/v1/me/turns, µs', await medians(stores, get('/v1/me/turns'))],
    ['Listing my games, µs', await medians(stores, get('/v1/games?mine=true&limit=20'))],
    ['Listing all games, µs', await medians(stores, get('/v1/games?limit=20'))],
    [
      'Listing active For Sale games, µs',
      await medians(stores, get('/v1/games?status=active&type=for-sale&limit=20')),
    ],
    [
      'The deadline sweep, µs',
      await medians(stores, ({ database }) => dueGames(database.queries, new Date(), 200).next()),
    ],
  ];
  printTable(
    ['Cost', ...SIZES.map((size) => `${shown(size)} games`), 'Ratio'],
    rows.map(withRatio),
  );
  printTable(
    ['Cost', 'First fifth', 'Last fifth', 'Ratio'],
    [withRatio(await byLength(itemAt(stores, 0)))],
  );

  for (const { server, database } of stores) await Promise.all([server.stop(), database.close()]);
}

function withRatio([name, values]: [string, number[]]): string[] {
  return [
    name,
    ...values.map((value) => shown(value)),
    shown(itemAt(values, 1) / itemAt(values, 0), 2),
  ];
}

async function medians(
  stores: readonly Filled[],
  read: (store: Filled) => Promise<unknown>,
): Promise<number[]> {
  const samples = stores.map((): number[] => []);
  for (let count = 0; count < READS; count++) {
    for (const [index, store] of stores.entries()) {
      const began = performance.now();
      await read(store);
      itemAt(samples, index).push((performance.now() - began) * 1000);
    }
  }
  return samples.map((micros) => percentile(micros, 0.5));
}

async function byLength({ server, http }: Filled): Promise<[string, number[]]> {
  const scripts = longScripts();
  const seat = seater(http);
  const length = itemAt(scripts, 0).moves.length;
  const fifth = Math.floor(length / 5);
  const cpuMs = [0, 0, 0, 0, 0];
  const ROUNDS = 2;
  // Round 0 warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    const games = await Promise.all(scripts.map(seat));
    for (const part of cpuMs.keys()) {
      const before = server.cpuMs();
      const slice = ({ moves }: Script) => moves.slice(part * fifth, (part + 1) * fifth);
      await Promise.all(
        scripts.map((script, index) =>
          postMoves(http, itemAt(games, index), slice(script), () => undefined),
        ),
      );
      if (round > 0) cpuMs[part] = itemAt(cpuMs, part) + server.cpuMs() - before;
    }
  }
  const perMove = cpuMs.map((ms) => (ms * 1000) / (ROUNDS * fifth * scripts.length));
  return [
    `A move in a ${length}-move game of High Bid, µs of server CPU`,
    [itemAt(perMove, 0), itemAt(perMove, 4)],
  ];
}

/** Plays one game halfway, finishes and packs another, and copies them nine to one, with other ids and players. */
async function filled(url: string, size: number): Promise<Filled> {
  console.error(`Storing ${shown(size)} games`);
  const server = await startOutcry(url);
  const database = await openDatabase({ url, dataDir: '', noTimeLimits: true });
  const http = new Http(server.url);
  const script = itemAt(forSaleScripts(1), 0);
  const seat = seater(http);
  const [finished, active] = [await seat(script), await seat(script)];
  await postMoves(http, finished, script.moves, () => undefined);
  await postMoves(http, active, script.moves.slice(0, script.moves.length / 2), () => undefined);
  await packAll(database);

  const salt = randomUUID();
  const copy = (first: number) => database.queries.$executeRaw`
    WITH copies AS (
      SELECT lpad(to_hex(n), 32, '0')::uuid AS id, n,
        (CASE WHEN n % 10 = 0 THEN ${active.id} ELSE ${finished.id} END)::uuid AS original
      FROM generate_series(${first}::int, ${first + COPIED_AT_ONCE - 1}::int) AS n
    ),
    games_copied AS (
      INSERT INTO games SELECT copies.id, version, seq, waiting_on, deadline, due_at, orders
      FROM copies JOIN games ON games.id = original
    ),
    listings_copied AS (
      INSERT INTO listings SELECT id, type, status, visibility, invite, rematch_of, summary
      FROM copies JOIN listings ON game_id = original
    ),
    seats_copied AS (
      INSERT INTO seats SELECT md5(${salt} || n / 20 || ' ' || seat)::uuid, id, seat, control, type, status
      FROM copies JOIN seats ON game_id = original
    ),
    packed_copied AS (
      INSERT INTO packed_logs SELECT id, first_seq, last_seq, creator_id, terms, events
      FROM copies JOIN packed_logs ON game_id = original
    )
    INSERT INTO events SELECT id, seq, at, type, data, deadline
    FROM copies, LATERAL (SELECT * FROM events WHERE game_id = original OFFSET 0) AS log`;
  for (let first = 1; first <= size; first += COPIED_AT_ONCE) await copy(first);
  await database.queries.$executeRaw`VACUUM ANALYZE`;
  await database.queries.$executeRaw`CHECKPOINT`;

  const mine = itemAt(forSaleScripts(1), 0);
  let token = '';
  for (let count = 0; count < 20; count++)
    token = itemAt((await seat(mine)).tokens, itemAt(mine.moves, 0).seat);
  return { size, server, database, http, token };
}
