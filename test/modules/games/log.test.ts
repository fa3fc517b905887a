import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { vacuum } from '../../../src/db/vacuum.js';
import { appender, onGameHint } from '../../../src/modules/games/queries/append.js';
import { extensionSql } from '../../../src/modules/games/queries/commit-extension.js';
import { inTransaction } from '../../../src/db/database.js';
import { range } from '../../../src/base/lists.js';
import { ROWS_PER_DELETE } from '../../../src/db/delete-in-batches.js';
import { DatabaseUnavailable, StatementError } from '../../../src/db/errors.js';
import { Prisma } from '../../../src/db/generated/client.js';
import { ChangeFeed } from '../../../src/db/change-feed.js';
import { deleteKeysBefore, findKey, insertKey } from '../../../src/db/idempotency-keys.js';
import { logReaders } from '../../../src/modules/games/queries/read-log.js';
import { POSTGRES_URL, sql } from '../../support/database.js';
import { eventually } from '../../support/eventually.js';
import { creation, joining, NOW, useStore } from '../../support/store.js';

const store = useStore();
let feed, append, readLog;

beforeAll(async () => {
  feed = await ChangeFeed.open(store.database);
  append = appender(store.database, feed);
  readLog = logReaders(store.database.queries).load;
});

const idOf = (commit) => commit.change.match.id;
const logOf = (commit, after = 0) => readLog({ gameId: idOf(commit), after });
const eventsOf = (...commits) => commits.flatMap(({ change }) => change.events);
const newKey = (createdAt = new Date(NOW)) => ({
  playerId: randomUUID(),
  key: 'key',
  fingerprint: 'fingerprint',
  outcome: { seq: 1 },
  createdAt,
});
const stored = ({ playerId, key }) => findKey(store.database.queries, playerId, key);

async function openLobbies(count) {
  const commits = Array.from({ length: count }, () => creation());
  expect(await Promise.all(commits.map(append))).toEqual(Array(count).fill('committed'));
  return commits;
}

describe('the log', () => {
  test('gives back what was appended, to the millisecond and from any seq', async () => {
    const [created] = await openLobbies(1);
    const joined = joining(created, 'ünï "quoted" \\ \u{1F3E0}');
    await append(joined);

    const tail = { version: 2, seq: 3, orders: {}, termsVersion: 0, hasMore: false };
    expect(await logOf(created)).toEqual({ ...tail, events: eventsOf(created, joined) });
    expect(await logOf(created, 2)).toEqual({ ...tail, events: eventsOf(joined) });
    expect(await logOf(creation())).toBeNull();
  });

  test.each([
    'UPDATE events SET seq = 0',
    `UPDATE events SET data = data WHERE seq = 2`,
    `UPDATE events SET data = (data::jsonb || '{"seed": "other"}')::json WHERE seq = 1`,
    'DELETE FROM events',
    'TRUNCATE events',
  ])('refuses %s', async (statement) => {
    const [created] = await openLobbies(1);

    await expect(store.sql(statement)).rejects.toThrow('append-only');
    expect((await logOf(created)).events).toEqual(eventsOf(created));
  });
});

describe('in one batch', () => {
  test('a loser leaves no events, seats or key, even past the end of the winner’s', async () => {
    const [raced, calm] = await openLobbies(2);
    const winner = joining(raced);
    await append(winner);
    // Two joins and the deal: longer than what beat it.
    const [first, key] = [joining(raced), newKey()];
    const { change } = joining(first);
    const events = [...first.change.events, ...change.events];
    const loser = { ...first, change: { ...change, events }, keys: [key] };

    expect(await Promise.all([loser, joining(calm)].map(append))).toEqual([
      'lostRace',
      'committed',
    ]);

    expect((await logOf(raced)).events).toEqual(eventsOf(raced, winner));
    const seats = await store.sql(
      'SELECT player_id::text AS id, status FROM seats WHERE game_id = $1::uuid ORDER BY seat',
      idOf(raced),
    );
    expect(seats).toEqual(
      winner.change.match.occupants.map(({ playerId }) => ({ id: playerId, status: 'lobby' })),
    );
    expect(await stored(key)).toBeNull();
  });

  test('a bad row fails its own game alone, and for certain', async () => {
    const [before, bad, after] = await openLobbies(3);
    const commits = [joining(before), joining(bad, 'NUL \0'), joining(after)];

    const [first, failed, last] = await Promise.allSettled(commits.map(append));

    expect([first.value, last.value]).toEqual(['committed', 'committed']);
    expect([
      failed.reason instanceof StatementError,
      failed.reason instanceof DatabaseUnavailable,
    ]).toEqual([true, false]);
    expect(await logOf(bad)).toMatchObject({ version: 1, events: eventsOf(bad) });
    expect((await logOf(after)).events).toEqual(eventsOf(after, commits[2]));
  });

  test("a key that exists undoes that game's append alone", async () => {
    const [clashing, calm] = await openLobbies(2);
    const [used, unused] = [newKey(), newKey()];
    await insertKey(store.database.queries, used);
    const commits = [
      { ...joining(clashing), keys: [used] },
      { ...joining(calm), keys: [unused] },
    ];

    expect(await Promise.all(commits.map(append))).toEqual(['duplicate', 'committed']);

    expect(await logOf(clashing)).toMatchObject({ version: 1, events: eventsOf(clashing) });
    expect(await stored(unused)).toEqual({ fingerprint: 'fingerprint', outcome: { seq: 1 } });
  });

  test('a retried key costs the other games no extra statement', async () => {
    const [retried, ...others] = await openLobbies(50);
    const used = newKey();
    await insertKey(store.database.queries, used);
    const $queryRaw = vi.fn((statement) => store.database.queries.$queryRaw(statement));
    const commits = [
      { ...joining(retried), keys: [used] },
      { ...creation(), keys: [used] },
      ...others.map((lobby) => ({ ...joining(lobby), keys: [newKey()] })),
    ];

    const appended = await Promise.all(commits.map(appender({ queries: { $queryRaw } }, feed)));

    expect(appended).toEqual(['duplicate', 'duplicate', ...Array(49).fill('committed')]);
    expect($queryRaw).toHaveBeenCalledOnce();
    expect(await logOf(commits[1])).toBeNull();
  });

  test("an extension's rows are stored for the games that commit, and no others", async () => {
    await store.sql('CREATE TABLE seen (game_id uuid, version int)');
    const extended = appender(store.database, feed, [
      extensionSql(
        {
          columns: { version: 'int' },
          rowsFor: ({ version }) => [{ version }],
          statement: (rows) => Prisma.sql`INSERT INTO seen SELECT * FROM ${rows} AS sent`,
        },
        'seen_rows',
      ),
    ]);
    const [raced, calm] = await openLobbies(2);
    await append(joining(raced));

    await Promise.all([joining(raced), joining(calm)].map(extended));

    expect(await store.sql('SELECT game_id::text AS id, version FROM seen')).toEqual([
      { id: idOf(calm), version: 2 },
    ]);
  });

  test.each([
    ['one key', (key = newKey()) => [0, 1].map(() => ({ ...creation(), keys: [key] }))],
    ['one rematch', (rematchOf = randomUUID()) => [0, 1].map(() => creation({ rematchOf }))],
  ])('two new games with %s make one game', async (_, twins) => {
    const commits = twins();

    const appended = await Promise.all(commits.map(append));

    expect(appended.toSorted()).toEqual(['committed', 'duplicate']);
    expect(await logOf(commits[appended.indexOf('duplicate')])).toBeNull();
  });

  test('a game that is created twice is stored once', async () => {
    const created = creation();

    const appended = await Promise.all([created, created].map(append));

    expect(appended.toSorted()).toEqual(['committed', 'lostRace']);
    expect((await logOf(created)).events).toEqual(eventsOf(created));
  });
});

test('old keys are pruned, a few at a time', async () => {
  const { queries } = store.database;
  const [old, recent] = [newKey(new Date(3)), newKey(new Date(4))];
  await insertKey(queries, recent);
  await queries.idempotencyKey.createMany({
    data: range(0, 2 * ROWS_PER_DELETE).map((n) => ({ ...old, key: `old ${n}` })),
  });
  const left = () => queries.idempotencyKey.count({ where: { createdAt: old.createdAt } });

  await deleteKeysBefore(queries, new Date(4), AbortSignal.abort());
  expect(await left()).toBe(ROWS_PER_DELETE + 1);
  await deleteKeysBefore(queries, new Date(4));

  expect(await left()).toBe(0);
  expect(await stored(recent)).not.toBeNull();
});

test.skipIf(POSTGRES_URL)('a vacuum gives the embedded database its space back', async () => {
  const size = async () =>
    (await store.sql(`SELECT pg_relation_size('chat_messages')::int AS bytes`))[0].bytes;
  await store.sql(`INSERT INTO chat_messages
    SELECT gen_random_uuid(), n, gen_random_uuid(), 'text', now() FROM generate_series(1, 999) n`);
  await store.sql('DELETE FROM chat_messages');
  expect(await size()).toBeGreaterThan(0);

  await vacuum(store.database.queries);

  expect(await size()).toBe(0);
});

test.skipIf(!POSTGRES_URL)('no append joins a transaction that was left open', async () => {
  await store.sql('BEGIN');

  const [created] = await openLobbies(1);

  const elsewhere = store.place.env.DATABASE_URL;
  expect(await sql(elsewhere, 'SELECT FROM games WHERE id = $1', [idOf(created)])).toHaveLength(1);
});

describe('hints', () => {
  test('for a full batch of full tables go in payloads under 8,000 bytes', async () => {
    const hints = Array.from({ length: 256 }, () =>
      Array.from({ length: 8 }, randomUUID).join(' '),
    );

    const sending = feed.hintsSql('game', hints);

    const payloads = sending.values.find(Array.isArray);
    expect(Math.max(...payloads.map((payload) => Buffer.byteLength(payload)))).toBeLessThan(8000);
    expect(payloads.flatMap((payload) => payload.split('\n').slice(2))).toEqual(hints);
    const [{ sent }] = await store.database.queries.$queryRaw`SELECT ${sending} AS sent`;
    expect(sent).toBe(payloads.length);
  });

  test.skipIf(!POSTGRES_URL)('reach other nodes for every game, and only on commit', async () => {
    const other = await ChangeFeed.open(store.database);
    const heard = { here: [], there: [] };
    onGameHint(feed, ({ gameId }) => heard.here.push(gameId));
    onGameHint(other, ({ gameId }) => heard.there.push(gameId));
    feed.onHint('marker', (hint) => heard.here.push(hint));
    other.onHint('marker', (hint) => heard.there.push(hint));

    const ids = (await openLobbies(300)).map(idOf);
    const undone = inTransaction(store.database, async (queries) => {
      await feed.hint(queries, 'marker', 'undone');
      throw new Error('Undo it');
    });
    await expect(undone).rejects.toThrow('Undo it');
    await feed.hint(store.database.queries, 'marker', 'end');

    await eventually(() => expect(heard).toEqual({ here: ['end'], there: [...ids, 'end'] }));
  });
});

test.skipIf(!POSTGRES_URL)(
  "two nodes' batches in opposite orders give each game one winner",
  async () => {
    const lobbies = await openLobbies(100);
    const other = appender(store.database, feed);

    const [ours, theirs] = await Promise.all([
      Promise.all(lobbies.map((lobby) => append(joining(lobby)))),
      Promise.all(lobbies.toReversed().map((lobby) => other(joining(lobby)))),
    ]);

    const pairs = theirs.toReversed().map((appended, index) => [appended, ours[index]].sort());
    expect(pairs).toEqual(Array(100).fill(['committed', 'lostRace']));
  },
);
