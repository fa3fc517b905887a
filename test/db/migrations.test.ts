import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { cancel, create, join } from '../../src/match/lobby.js';
import { listingOf } from '../../src/match/summary.js';
import { appender } from '../../src/modules/games/queries/append.js';
import { CannotOpen } from '../../src/db/errors.js';
import { ChangeFeed } from '../../src/db/change-feed.js';
import { findGames, readListed } from '../../src/modules/games/queries/listings.js';
import { knownMigrations } from '../../src/db/migrations/migrate.js';
import { applyMigrations } from '../../src/db/migrations/history.js';
import { blankEmbedded, freshDatabase, POSTGRES_URL, sql } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { catalogOfDatabase, catalogOfModels } from './catalog.js';
import { creation, NOW, open, useStore } from '../support/store.js';

const READ_HISTORY =
  'SELECT id, migration_name AS name, checksum FROM _prisma_migrations ORDER BY 2';

async function scratchDatabase() {
  const place = await freshDatabase();
  onTestFinished(place.drop);
  return place;
}

async function expectAllApplied(history) {
  const known = await knownMigrations();
  expect(history).toMatchObject(known.map(({ name, checksum }) => ({ name, checksum })));
}

/** Holds Prisma's migration lock until every start waits for it. */
async function atOnce(url, count, start) {
  const holder = new pg.Client(url);
  await holder.connect();
  await holder.query('SELECT pg_advisory_lock(72707369)');
  const starts = Array.from({ length: count }, start);
  const waiting = `SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event = 'advisory'`;
  await eventually(async () => expect(await sql(url, waiting)).toHaveLength(count));
  await holder.end();
  return Promise.all(starts);
}

describe('a migrated database', () => {
  const store = useStore();

  test('has the tables, columns, keys and indexes of the Prisma models', async () => {
    const models = await catalogOfModels();

    expect(models).toContain('events: primary key (game_id, seq)');
    expect(await catalogOfDatabase(store.sql)).toEqual(models);
  });

  test('is left as it is by another start', async () => {
    const history = await store.sql(READ_HISTORY);
    await expectAllApplied(history);

    await store.database.close();
    store.database = await open(store.place);

    expect(await store.sql(READ_HISTORY)).toEqual(history);
  });

  test.each([
    [
      'that has changed',
      ([first, ...rest]) => [{ ...first, checksum: 'other' }, ...rest],
      'migration 0001_event_log has changed',
    ],
    ['that is not known', (known) => known.slice(1), '0001_event_log, from a newer Outcry'],
  ])('is refused by name for a migration %s', async (_, edit, refusal) => {
    const session = {
      query: async (text, values = []) => ({ rows: await store.sql(text, ...values) }),
    };

    await expect(applyMigrations(session, edit(await knownMigrations()))).rejects.toThrow(refusal);
  });
});

describe('a database of 0.1.0', () => {
  let database;
  const [game, other] = [crypto.randomUUID(), crypto.randomUUID()];
  const players = ['c', 'b', 'a', 'd'].map((digit) => game.replace(/^./, digit));
  const entrant = (playerId) => ({ playerId, entropy: null, level: null });

  /** Offered by the second of its players. The first has joined. */
  function rematchLog() {
    const rematchOf = crypto.randomUUID();
    const { terms } = creation({ seats: 4, rematchOf, reservedFor: players }).change.match;
    const opened = create(crypto.randomUUID(), terms, [entrant(players[1])], NOW);
    return [opened, join(opened, entrant(players[0]), null, NOW)];
  }
  const offered = rematchLog();
  const cancelled = rematchLog();
  cancelled.push(cancel(cancelled[1], players[1], NOW));

  /** As that release stored it, with no invitations in its listing. */
  async function store(changes) {
    const { match } = changes.at(-1);
    const insert = (text, values) => database.query(`INSERT INTO ${text}`, values);
    await insert(`games VALUES ($1, 1, 1, '{}', NULL, NULL, '{}')`, [match.id]);
    await insert(`listings VALUES ($1, 'for-sale', $2, 'public', NULL, $3, $4)`, [
      match.id,
      match.status,
      match.terms.rematchOf,
      { ...listingOf(match), invitations: undefined },
    ]);
    for (const { seq, type, data } of changes.flatMap(({ events }) => events)) {
      await insert('events VALUES ($1, $2, now(), $3, $4)', [match.id, seq, type, data]);
    }
  }

  beforeAll(async () => {
    database = new PGlite(`${(await blankEmbedded()).env.DATA_DIR}/postgres`);
    const scripts = (await knownMigrations()).map(({ sql }) => sql);
    await database.exec(scripts.slice(0, 4).join('\n'));
    await database.exec(`
      INSERT INTO events (game_id, seq, at, type, data) VALUES
        ('${game}', 2, '2030-01-01', 'playerJoined', '{}'),
        ('${game}', 3, '2030-01-03', 'playerJoined', '{}'),
        ('${game}', 4, '2030-01-03', 'playerJoined', '{}'),
        ('${game}', 5, '2030-01-03', 'gameStarted', '{}'),
        ('${other}', 9, '2030-01-02', 'playerJoined', '{}');
      INSERT INTO chat_messages (game_id, number, player_id, text, at)
        SELECT '${game}', day, '${other}', 'hello', make_date(2030, 1, day)
        FROM generate_series(1, 4) AS day`);
    for (const changes of [offered, cancelled]) await store(changes);
    await database.exec(scripts.slice(4).join('\n'));
    return () => database.close();
  });

  test('gives each chat message the seq of the last join before it', async () => {
    const { rows } = await database.query('SELECT game_seq FROM chat_messages ORDER BY number');
    expect(rows.map((row) => row.game_seq)).toEqual([2, 2, 4, 4]);
  });

  test.each([
    ['open', offered, 'pending'],
    ['cancelled', cancelled, 'lapsed'],
  ])('gives a rematch that is %s the rows that it would get today', async (_, changes, status) => {
    const { match } = changes.at(-1);
    const rowsOf = async (text) => (await database.query(text, [match.id])).rows;
    const rematch_of = match.terms.rematchOf;
    const sent = { seq: 1, inviter_id: players[1], rematch_of, at: '2030-01-02 03:04:05.678' };

    expect(
      await rowsOf('SELECT *, at::text FROM invitations WHERE game_id = $1 ORDER BY player_id'),
    ).toMatchObject([
      { ...sent, player_id: players[2], status },
      { ...sent, player_id: players[0], status: 'accepted' },
      { ...sent, player_id: players[3], status },
    ]);
    expect(await rowsOf('SELECT summary, rematch_of FROM listings WHERE game_id = $1')).toEqual([
      { summary: listingOf(match), rematch_of: status === 'pending' ? rematch_of : null },
    ]);
  });
});

describe.skipIf(!POSTGRES_URL)('on Postgres', () => {
  test.each(['public', 'Our games'])(
    'nodes that start at once on schema %s migrate once, whatever the defaults are',
    async (schema) => {
      const plain = (await scratchDatabase()).env.DATABASE_URL;
      const url = new URL(plain);
      const defaults = [
        `default_transaction_isolation = serializable`,
        `datestyle = 'SQL, DMY'`,
        `search_path = elsewhere`,
        `synchronous_commit = off`,
      ].map((setting) => `ALTER DATABASE ${url.pathname.slice(1)} SET ${setting}`);
      await sql(plain, ['CREATE SCHEMA elsewhere', ...defaults].join(';'));
      if (schema !== 'public') url.searchParams.set('schema', schema);

      const nodes = await atOnce(plain, 3, () => open({ env: { DATABASE_URL: url.href } }));
      onTestFinished(() => Promise.all(nodes.map((node) => node.close())));

      await expectAllApplied(await nodes[0].queries.$queryRawUnsafe(READ_HISTORY));
      expect(
        await sql(plain, `SELECT schemaname FROM pg_tables WHERE tablename = 'events'`),
      ).toEqual([{ schemaname: schema }]);
      expect(await nodes[0].queries.$queryRaw`SHOW synchronous_commit`).toEqual([
        { synchronous_commit: 'on' },
      ]);
      // Raw SQL writes it, and the typed client reads it.
      const commit = creation();
      await appender(nodes[1], await ChangeFeed.open(nodes[1]))(commit);
      const { id, deadline } = commit.change.match;
      const ids = await findGames(nodes[2].queries, { visibility: 'public', take: 5 });
      expect(await readListed(nodes[2].queries, ids, 1e6)).toMatchObject([
        { listing: { id }, progress: { deadline } },
      ]);
    },
  );

  test('a migration that fails leaves nothing behind', async () => {
    const place = await scratchDatabase();
    const url = place.env.DATABASE_URL;
    await sql(url, 'CREATE TABLE chat_messages (theirs int)');

    const error = await open(place).catch((error) => error);

    expect(error).toBeInstanceOf(CannotOpen);
    expect(error.message).toContain('"chat_messages" already exists');
    expect(await sql(url, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)).toEqual([
      { tablename: 'chat_messages' },
    ]);
  });
});
