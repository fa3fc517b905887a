import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '../../src/db/backup/write-file.js';
import { backUp } from '../../src/db/backup/backup.js';
import { tablesOf } from '../../src/db/backup/catalog.js';
import { Prisma } from '../../src/db/generated/client.js';
import {
  backupOf,
  contentsOf,
  KEPT_BACKUPS,
  onDatabase,
  piecesOf,
  restoreText,
} from '../support/backups.js';
import { freshDatabase, POSTGRES_URL, scratchFolder, sql } from '../support/database.js';
import { runOutcry, spawnOutcry } from '../support/process.js';
import { AWKWARD_TEXT, playSample } from '../support/sample.js';
import { startNode } from '../support/server.js';
import { Contest } from '../support/tournaments.js';

/** As SQL, by type: values that a careless copy would change. */
const AWKWARD_VALUES = {
  uuid: 'gen_random_uuid()',
  integer: '-2147483648',
  bigint: '9007199254740993',
  boolean: 'false',
  bytea: String.raw`'\x005c0aff'`,
  'double precision': '0.1::float8 + 0.2',
  text: `$$${AWKWARD_TEXT}$$`,
  'integer[]': 'ARRAY[1, 1, 3]',
  'text[]': `ARRAY['a,b', NULL, 'NULL', '"{}"']`,
  json: `$$ {"b": 1.0,\n "a":"\\u0000é", "b":1e400} $$`,
  'timestamp(3) without time zone': "'2026-03-04 05:06:07.089'",
};

let source, sample, contest, original, text;

beforeAll(async () => {
  source = await freshDatabase();
  const node = await startNode(source, { env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });
  sample = await playSample(node);
  contest = await Contest.start(node.api, 3, { format: 'swiss' });
  const pausedChannel = { type: 'webhook', url: `${node.url}/healthz`, notices: [] };
  await sample.players[0].ok('POST', '/v1/me/channels', pausedChannel);
  await node.close();

  await onDatabase(source.env, async (session) => {
    const keepAs = process.env.OUTCRY_KEEP_BACKUP;
    const never = new AbortController().signal;
    if (keepAs) {
      const file = join(KEPT_BACKUPS, `${keepAs}.jsonl.gz`);
      await writeBackup(file, piecesOf(await backupOf(session)), never);
    }

    // A row for each table that the sample leaves empty, and awkward JSON in any case.
    const played = await contentsOf(session);
    for (const { name, columns } of await tablesOf(session)) {
      if (played[name].length > 0 && name !== 'idempotency_keys') continue;
      const values = columns.map(({ type }) => AWKWARD_VALUES[type] ?? 'DEFAULT');
      await session.script(`INSERT INTO ${name} VALUES (${values.join(', ')})`);
    }
    original = await contentsOf(session);
    text = await backupOf(session);
  });
});
afterAll(() => source.drop());

async function emptyDatabase() {
  const database = await freshDatabase();
  onTestFinished(() => database.drop());
  return database;
}

const newDataDir = async () => ({ DATA_DIR: join(await scratchFolder(), 'data') });

test('a backup has every table, each after the tables that it refers to', async () => {
  const stored = JSON.parse(text.split('\n', 1)[0]).tables;
  const names = stored.map(({ name }) => name);

  expect(names.toSorted()).toEqual(Object.keys(original).sort());
  expect(names).toHaveLength(Object.keys(Prisma.ModelName).length);
  expect(stored.filter(({ rows }) => rows === 0)).toEqual([]);
  for (const { name, parents } of await onDatabase(source.env, tablesOf)) {
    for (const parent of parents) expect(names.indexOf(parent)).toBeLessThan(names.indexOf(name));
  }
  expect(text).not.toContain(sample.players[0].token);
});

test('the commands move every byte to an embedded database and back, and play goes on', async () => {
  const file = join(await scratchFolder(), 'backup.jsonl.gz');
  const embedded = await newDataDir();
  const target = await emptyDatabase();

  const backedUp = await runOutcry(['backup', file], source.env);
  expect(backedUp).toMatchObject({ code: 0, stdout: '' });
  expect(backedUp.stderr).toMatch(/Backing up .* 0\/\d+ rows[^]*Backed up \d+ rows from/);
  expect(await runOutcry(['restore', file], embedded)).toMatchObject({ code: 0, stdout: '' });

  const from = spawnOutcry(['backup', '-'], embedded);
  const to = spawnOutcry(['restore', '-'], target.env);
  from.child.stdout.pipe(to.child.stdin);
  expect(await from.exited).toMatchObject({ code: 0 });
  expect(await to.exited).toMatchObject({ code: 0, stderr: expect.stringContaining('Restored') });

  expect(await onDatabase(target.env, contentsOf)).toEqual(original);
  const node = await startNode(target);
  const { active, orderSeat } = sample;
  active.players.forEach((player, seat) => (active.players[seat] = player.at(node.url)));
  try {
    expect((await active.game(orderSeat)).you.order).toMatchObject({ max: 3000 });
    expect((await active.finish()).status).toBe('finished');
    const [organiser, ...players] = [contest.organiser, ...contest.players].map((one) =>
      one.at(node.url),
    );
    const { standings } = await new Contest(contest.id, organiser, players).concedeAll();
    expect(standings.map(({ points }) => points)).toEqual([2, 1, 0]);
  } finally {
    await node.close();
  }
});

describe('restoring', () => {
  test('refuses a database that holds anything', async () => {
    await expect(restoreText(source.env, text)).rejects.toThrow(/is not empty \(it has rows in/);
    expect(await onDatabase(source.env, contentsOf)).toEqual(original);
  });

  test.each([
    ['a newer Outcry', ['0002_chat', '9999_later'], /migration 9999_later, by a newer Outcry/],
    ['an altered migration', ['"checksum":"', '"checksum":"0'], /another migration 0001_event_log/],
  ])('refuses a backup from %s before it makes anything', async (_maker, [was, is], message) => {
    const env = await newDataDir();

    await expect(restoreText(env, text.replace(was, is))).rejects.toThrow(message);
    expect(existsSync(env.DATA_DIR)).toBe(false);
  });

  test('leaves a database as it was when a fault shows late, and then fills it', async () => {
    const { env } = await emptyDatabase();

    await expect(restoreText(env, text.replace('"north"', '"south"'))).rejects.toThrow(/checksum/);
    await expect(restoreText(env, text.replace('2026-03-04', '2026-33-04'))).rejects.toThrow(
      /damaged: a row of \w+ is refused \(.*2026-33-04/,
    );

    await restoreText(env, text);
    expect(await onDatabase(env, contentsOf)).toEqual(original);
  });

  test.skipIf(POSTGRES_URL)('leaves no DATA_DIR behind when the file is cut short', async () => {
    const env = await newDataDir();

    await expect(restoreText(env, text.slice(0, text.length / 2))).rejects.toThrow(/cut short/);
    expect(existsSync(env.DATA_DIR)).toBe(false);
  });
});

describe('backing up', () => {
  test('takes large rows a few at a time, and small ones many', async () => {
    const { env } = await emptyDatabase();
    await restoreText(env, text);
    const batches = await onDatabase(env, async (session) => {
      await session.script(`CREATE TABLE notes AS
        SELECT n, repeat('x', CASE WHEN n BETWEEN 1500 AND 1539 THEN 100000 ELSE 1 END) AS note
        FROM generate_series(1, 12000) n`);
      const batches = [];
      for await (const batch of backUp(session, new Date(), () => {})) batches.push(batch);
      return batches.filter((batch) => /^\["\d+","x/.test(batch));
    });

    expect(batches.join('').match(/\n/g)).toHaveLength(12_000);
    expect(Math.max(...batches.map(({ length }) => length))).toBeLessThan(700_000);
    expect(batches.length).toBeLessThan(30);
  });

  test('never overwrites a file', async () => {
    const file = join(await scratchFolder(), 'backup');
    await writeFile(file, 'precious');

    const { code, stderr } = await runOutcry(['backup', file], source.env);

    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringContaining('exists already'),
    });
    expect(await readFile(file, 'utf8')).toBe('precious');
  });

  test('refuses a DATA_DIR that does not exist, and does not make it', async () => {
    const env = await newDataDir();

    await expect(onDatabase(env, backupOf)).rejects.toThrow(/There is no database in DATA_DIR/);
    expect(existsSync(env.DATA_DIR)).toBe(false);
  });

  test.skipIf(POSTGRES_URL)('never opens a DATA_DIR that a server is using', async () => {
    const node = await startNode(await emptyDatabase());
    const env = { DATA_DIR: node.context.database.location };

    await expect(onDatabase(env, backupOf)).rejects.toThrow(/in use by another Outcry process/);
    await node.close();
  });
});

describe.skipIf(!POSTGRES_URL)('on Postgres', () => {
  test('a backup is of one moment, whatever commits while it is read', async () => {
    const { env } = await emptyDatabase();
    await restoreText(env, text);

    let live = '';
    await onDatabase(env, async (session) => {
      for await (const chunk of backUp(session, new Date(), () => {})) {
        live += chunk;
        await sql(env.DATABASE_URL, "UPDATE players SET name = name || '!'; DELETE FROM seats");
      }
    });

    const copy = await emptyDatabase();
    await restoreText(copy.env, live);
    expect(await onDatabase(copy.env, contentsOf)).toEqual(original);
  });

  test("a database's own date style, float digits and schema change nothing", async () => {
    const url = new URL((await emptyDatabase()).env.DATABASE_URL);
    const alter = `ALTER DATABASE ${url.pathname.slice(1)} SET`;
    await sql(url.href, `${alter} datestyle = 'SQL, DMY'; ${alter} extra_float_digits = -3`);
    url.searchParams.set('schema', 'Odd "one"');
    const odd = { DATABASE_URL: url.href };
    const copy = await emptyDatabase();

    await restoreText(odd, text);
    await restoreText(copy.env, await onDatabase(odd, backupOf));

    expect(await onDatabase(copy.env, contentsOf)).toEqual(original);
  });

  test("an operator's own tables and columns are named and left out", async () => {
    const [from, to] = [await emptyDatabase(), await emptyDatabase()];
    await restoreText(from.env, text);
    await sql(
      from.env.DATABASE_URL,
      'CREATE TABLE old_players AS TABLE players; ALTER TABLE players ADD note text',
    );

    const { leftOut } = await restoreText(to.env, await onDatabase(from.env, backupOf));

    expect(leftOut).toEqual(['old_players', 'players.note']);
    expect(await onDatabase(to.env, contentsOf)).toEqual(original);
  });

  test("another program's database is neither backed up nor restored into", async () => {
    const { env } = await emptyDatabase();
    await sql(env.DATABASE_URL, 'CREATE TABLE invoices (id int)');

    await expect(onDatabase(env, backupOf)).rejects.toThrow(/Outcry has never run/);
    await expect(restoreText(env, text)).rejects.toThrow(/another program's table invoices/);
    expect(await onDatabase(env, contentsOf)).toEqual({ invoices: [] });
  });
});
