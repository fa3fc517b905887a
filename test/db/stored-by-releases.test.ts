import { beforeAll, describe, expect, test } from 'vitest';
import { applyMigrations, lockMigrations } from '../../src/db/migrations/history.js';
import { knownMigrations } from '../../src/db/migrations/migrate.js';
import { readIdempotencyKey } from '../../src/http/idempotency-header.js';
import { backupOf, onDatabase, restoreText } from '../support/backups.js';
import { blankEmbedded, freshDatabase, POSTGRES_URL } from '../support/database.js';

const MIGRATIONS_OF_0_2 = 14;
const PLAYER = crypto.randomUUID();
const QUOTED = ['"abc"', String.raw`"a\"b\\c"`, '"é 北"'];
const NOT_QUOTED = ['bare', '"', '"open', '"a"b"', String.raw`"a\b"`];
const BOTH_WAYS = ['twice', '"twice"'];
const KEYS = [...QUOTED, ...NOT_QUOTED, ...BOTH_WAYS];
const HEARD = [[], ['yourTurn', 'gameOver']];

/** Each key's fingerprint is the key as it was stored. */
async function fill(session) {
  await session.script('BEGIN');
  await lockMigrations(session, 'public');
  await applyMigrations(session, (await knownMigrations()).slice(0, MIGRATIONS_OF_0_2));
  const insert = (text, values) => session.query(`INSERT INTO ${text}`, values);
  await insert(
    `players (id, name, name_key, kind, created_at) VALUES ($1, 'n', 'n', 'human', now())`,
    [PLAYER],
  );
  for (const key of KEYS)
    await insert(`idempotency_keys VALUES ($1, $2, $2, '{}', now())`, [PLAYER, key]);
  for (const notices of HEARD) {
    await insert(
      `channels (id, player_id, type, target, secret, notices, paused_notices, status, created_at)
       VALUES (gen_random_uuid(), $1, 'webhook', '', '', $2, '{chat}', 'active', now())`,
      [PLAYER, notices],
    );
  }
  await session.script('COMMIT');
}

async function read(session) {
  const keys = await session.query('SELECT key, fingerprint FROM idempotency_keys');
  const channels = await session.query('SELECT notices FROM channels ORDER BY notices');
  return {
    keys: Object.fromEntries(keys.rows.map(({ key, fingerprint }) => [key, fingerprint])),
    heard: channels.rows.map(({ notices }) => notices),
  };
}

const found = {};

beforeAll(async () => {
  const blank = POSTGRES_URL ? freshDatabase : blankEmbedded;
  const [old, copy] = [await blank(), await blank()];
  const backup = await onDatabase(old.env, async (session) => {
    await fill(session);
    const text = await backupOf(session);
    await applyMigrations(session, await knownMigrations());
    found['migrated'] = await read(session);
    return text;
  });
  await restoreText(copy.env, backup);
  found['restored'] = await onDatabase(copy.env, read);
  return () => Promise.all([old.drop(), copy.drop()]);
});

describe.each(['migrated', 'restored'])('a database of 0.2.0, %s', (how) => {
  test('has each quoted idempotency key as a header now reads too, and loses none', () => {
    expect(found[how].keys).toEqual({
      ...Object.fromEntries(KEYS.map((key) => [key, key])),
      ...Object.fromEntries(QUOTED.map((key) => [readIdempotencyKey(key), key])),
    });
  });

  test('has channels that hear what they did', () => {
    expect(found[how].heard).toEqual(HEARD);
  });
});
