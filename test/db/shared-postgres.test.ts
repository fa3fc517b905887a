import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { restore } from '../../src/db/backup/restore.js';
import { ChangeFeed } from '../../src/db/change-feed.js';
import { inTransaction } from '../../src/db/database.js';
import { lockName } from '../../src/db/lock.js';
import { openDatabase } from '../../src/db/open.js';
import { backupOf, onDatabase } from '../support/backups.js';
import { freshDatabase, POSTGRES_URL, sql } from '../support/database.js';
import { eventually } from '../support/eventually.js';

async function freshUrl(...defaults: string[]) {
  const { env, drop } = await freshDatabase();
  onTestFinished(drop);
  const name = new URL(env.DATABASE_URL).pathname.slice(1);
  for (const setting of defaults) await sql(POSTGRES_URL, `ALTER DATABASE ${name} SET ${setting}`);
  return env.DATABASE_URL;
}

function inSchema(databaseUrl: string, schema: string) {
  const url = new URL(databaseUrl);
  url.searchParams.set('schema', schema);
  return url.href;
}

async function openAt(url: string, noTimeLimits = false) {
  const database = await openDatabase({ url, dataDir: '', noTimeLimits });
  onTestFinished(() => database.close());
  return database;
}

/** Waits until, by Postgres's own clock, a connection has been in some state for over 600 ms. */
function longIn(url: string, state: string) {
  const query = `SELECT FROM pg_stat_activity
    WHERE datname = $1 AND ${state} AND now() - state_change > '600 ms'`;
  const name = new URL(url).pathname.slice(1);
  return eventually(async () => expect(await sql(POSTGRES_URL, query, [name])).toHaveLength(1));
}

describe.skipIf(!POSTGRES_URL)('a copy in another schema', () => {
  test('and the live tables do not hear each other', async () => {
    const url = await freshUrl();
    const databases = [await openAt(url), await openAt(inSchema(url, 'copy'))];
    const feeds = await Promise.all(databases.map((database) => ChangeFeed.open(database)));
    const heard = [vi.fn(), vi.fn()];
    feeds.forEach((feed, index) => feed.onHint('topic', heard[index]));

    for (const hint of ['first', 'last'])
      for (const [index, feed] of feeds.entries())
        await feed.hint(databases[index].queries, 'topic', `${hint} ${index}`);

    await eventually(() =>
      expect(heard.map(({ mock }) => mock.calls.flat())).toEqual([
        ['first 0', 'last 0'],
        ['first 1', 'last 1'],
      ]),
    );
  });

  test('has locks of its own', async () => {
    const url = await freshUrl();
    const [live, copy] = [await openAt(url), await openAt(inSchema(url, 'copy'))];
    const held = `SELECT count(DISTINCT (classid, objid))::int AS locks FROM pg_locks
      JOIN pg_database ON oid = database WHERE locktype = 'advisory' AND datname = current_database()`;

    await inTransaction(live, async (queries) => {
      await lockName(queries, 'name');
      await inTransaction(copy, async (theirs) => {
        await lockName(theirs, 'name');
        expect(await sql(url, held)).toEqual([{ locks: 2 }]);
      });
    });
  });

  test('does not keep a live node from starting while it is restored', async () => {
    const url = await freshUrl();
    await openAt(url);
    const [header, ...lines] = (await onDatabase({ DATABASE_URL: url }, backupOf)).split(/^/m);
    async function* text() {
      yield header;
      await openAt(url);
      yield* lines;
    }

    const restored = restore({ url: inSchema(url, 'copy'), dataDir: '' }, text(), () => {});

    await expect(restored).resolves.toMatchObject({ leftOut: [] });
  });
});

describe.skipIf(!POSTGRES_URL)("a database's own defaults", () => {
  const LIMITS = [
    'statement',
    'lock',
    'idle_in_transaction_session',
    'idle_session',
    'transaction',
  ];

  test('for time limits end neither a wait for the migration lock nor long work', async () => {
    const known = await sql(POSTGRES_URL, 'SELECT name FROM pg_settings WHERE name = ANY ($1)', [
      LIMITS.map((limit) => `${limit}_timeout`),
    ]);
    const url = await freshUrl(...known.map(({ name }) => `${name} = 500`));
    const options = known.map(({ name }) => `-c ${name}=0`).join(' ');
    const migrator = new pg.Client({ connectionString: url, options });
    await migrator.connect();
    await migrator.query('SELECT pg_advisory_lock(72707369)');

    const [rebuilding] = await Promise.all([
      openAt(url, true),
      longIn(url, "wait_event = 'advisory'").then(() => migrator.end()),
    ]);

    async function slowWork(run) {
      await run('SELECT 1 FROM pg_sleep(0.6)');
      await longIn(url, "state = 'idle in transaction'");
      return run('SELECT 1');
    }
    await inTransaction(rebuilding, (queries) => slowWork((text) => queries.$queryRawUnsafe(text)));
    const last = await onDatabase({ DATABASE_URL: url }, async (session) => {
      await session.script('BEGIN');
      return slowWork(session.query);
    });
    expect(last.rows).toHaveLength(1);
  });

  test('that make it read-only are named at start', async () => {
    await expect(openAt(await freshUrl('default_transaction_read_only = on'))).rejects.toThrow(
      "It is read-only: give the primary's address",
    );
  });
});
