import { beforeAll, describe, expect, test } from 'vitest';
import { applyMigrations, lockMigrations } from '../../src/db/migrations/history.js';
import { knownMigrations } from '../../src/db/migrations/migrate.js';
import { readIdempotencyKey } from '../../src/http/idempotency-header.js';
import { NOTICE_TYPES } from '../../src/modules/notices/types.js';
import { backupOf, onDatabase, restoreText } from '../support/backups.js';
import { blankEmbedded, freshDatabase, POSTGRES_URL } from '../support/database.js';

const MIGRATIONS_OF_0_2 = 14;
const PLAYER = crypto.randomUUID();
const QUOTED = ['"abc"', String.raw`"a\"b\\c"`, '"é 北"'];
const NOT_QUOTED = ['bare', '"', '"open', '"a"b"', String.raw`"a\b"`];
const BOTH_WAYS = ['twice', '"twice"'];
const KEYS = [...QUOTED, ...NOT_QUOTED, ...BOTH_WAYS];
const ALL_OF_0_2 = NOTICE_TYPES.slice(0, 12);
/** A channel's type, what it heard, and what it gains. */
const CHANNELS = [
  ['webhook', [], []],
  ['webhook', ['yourTurn', 'botTookSeat'], []],
  ['webhook', ALL_OF_0_2, NOTICE_TYPES.slice(12)],
  ['email', [], []],
  ['email', ['yourTurn', 'botTookSeat'], ['timedOut']],
  ['push', ALL_OF_0_2, NOTICE_TYPES.slice(12)],
];
const UNTIL = '2030-01-08T09:00:00.250Z';
const PROPOSED = ['pauseProposed', { seat: 0, until: Date.parse(UNTIL), awaiting: [1, 2, 3] }];
const LOGS = [
  [PROPOSED, ['pauseDeclined', { seat: 1 }]],
  [
    ['pauseAgreed', { seat: 2 }],
    PROPOSED,
    ['pauseAgreed', { seat: 1 }],
    ['controlChanged', { seat: 3, control: 'standIn' }],
  ],
];
const DECISIONS = '[{"seq":9,"seat":0,"by":"player","played":{"type":"pass"},"cost":0.25}]';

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
  for (const [index, [type, notices]] of CHANNELS.entries()) {
    await insert(
      `channels (id, player_id, type, target, secret, notices, paused_notices, status, created_at)
       VALUES (gen_random_uuid(), $1, $3, $4, '', $2, '{chat}', 'active', now())`,
      [PLAYER, notices, type, String(index)],
    );
  }
  for (const [index, log] of LOGS.entries()) {
    const id = crypto.randomUUID();
    await insert(`games (id, version, seq, waiting_on, orders) VALUES ($1, 1, 1, '{}', '{}')`, [
      id,
    ]);
    await insert(
      `listings (game_id, type, status, visibility, summary) VALUES ($1, 'for-sale', 'active', 'public', $2)`,
      [id, JSON.stringify({ index })],
    );
    for (const [seq, [type, data]] of log.entries()) {
      const values = [id, seq + 1, type, JSON.stringify(data)];
      await insert(`events (game_id, seq, at, type, data) VALUES ($1, $2, now(), $3, $4)`, values);
    }
  }
  await insert(`reviews VALUES (gen_random_uuid(), 120, $1, NULL)`, [DECISIONS]);
  await session.script('COMMIT');
}

async function read(session) {
  const keys = await session.query('SELECT key, fingerprint FROM idempotency_keys');
  const channels = await session.query('SELECT notices FROM channels ORDER BY target');
  const listings = await session.query('SELECT summary::text FROM listings ORDER BY 1');
  const reviews = await session.query('SELECT seq, decisions::text, chances::text FROM reviews');
  return {
    reviews: reviews.rows.map((row) => ({ ...row, seq: Number(row.seq) })),
    keys: Object.fromEntries(keys.rows.map(({ key, fingerprint }) => [key, fingerprint])),
    listings: listings.rows.map(({ summary }) => JSON.parse(summary)),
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

  test('has channels that hear what they did, and the new notices that their owners would expect', () => {
    expect(found[how].heard).toEqual(CHANNELS.map(([, had, gained]) => [...had, ...gained]));
  });

  test('has each review start again for its chances, with its decisions kept', () => {
    expect(found[how].reviews).toEqual([{ seq: 0, decisions: DECISIONS, chances: '[]' }]);
  });

  test('lists a pause that is still proposed, with those whom it awaits', () => {
    expect(found[how].listings).toEqual([
      { index: 0 },
      { index: 1, pauseProposal: { seat: 0, until: UNTIL, awaiting: [2] } },
    ]);
  });
});
