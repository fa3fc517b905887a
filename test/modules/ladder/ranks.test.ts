import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { withSession } from '../../../src/db/open.js';
import { applyMigrations, lockMigrations } from '../../../src/db/migrations/history.js';
import { knownMigrations } from '../../../src/db/migrations/migrate.js';
import { findLeaders, findRatingsOf } from '../../../src/modules/ladder/queries/ranks.js';
import { rebuildRatings } from '../../../src/modules/ladder/queries/ratings.js';
import { blankEmbedded } from '../../support/database.js';
import { useServer } from '../../support/server.js';

const server = useServer();
const type = 'for-sale';
const queries = () => server.context.database.queries;

/** On and beside the edges of bands, below zero, and with ties longer than a page. */
const RATINGS = [-3.5, -1, -1 / 64, -1e-300, 0, 1e-300, 1 / 64, 0.1 + 0.2, 0.3, 1 - 2 ** -53, 1]
  .concat(2, 2 + 2 ** -51, 2.01, 2.02, 41.7)
  .flatMap((rating, index) => Array(1 + (index % 3) * 4).fill(rating));

const recordOf = (rating, playerId = randomUUID()) => ({
  playerId,
  type,
  rating,
  mu: 0,
  sigma: 0,
  games: 1,
  wins: 0,
});

beforeAll(async () => {
  const data = RATINGS.map((rating) => recordOf(rating)).map((row, index) => ({
    ...row,
    kind: index % 4 === 1 ? 'bot' : 'human',
  }));
  await queries().rating.createMany({ data });
  await queries().rating.createMany({ data: data.map((row) => ({ ...row, type: 'high-bid' })) });
});

/** By counting players, the slow way. */
function countedBoard(kind?) {
  return queries().$queryRaw<{ playerId; rating; rank }[]>`
    SELECT player_id AS "playerId", rating, (rank() OVER (ORDER BY rating DESC))::int AS rank
    FROM ratings WHERE type = ${type} AND kind = coalesce(${kind ?? null}, kind)
    ORDER BY rating DESC, player_id`;
}

async function expectRightRanks() {
  for (const kind of [undefined, 'human', 'bot']) await expectRightRanksAmong(kind);
}

async function expectRightRanksAmong(kind) {
  const board = await countedBoard(kind);
  expect(await findLeaders(queries(), type, undefined, 1000, kind)).toMatchObject(board);
  for (const [place, { playerId, rating, rank }] of board.entries()) {
    const page = await findLeaders(queries(), type, [rating, playerId], 4, kind);
    expect(page).toMatchObject(board.slice(place + 1, place + 5));
    expect(await findRatingsOf(queries(), playerId, undefined, 1, kind)).toMatchObject([{ rank }]);
  }
}

test('every page and every player has the rank that counting gives, as ratings change', async () => {
  await expectRightRanks();
  await queries().$executeRaw`UPDATE ratings SET rating = 2.01 - rating WHERE rating < 0.2`;
  await queries().$executeRaw`DELETE FROM ratings WHERE rating = 2 OR rating > 40`;
  await expectRightRanks();
  expect(await queries().ratingCount.count({ where: { players: { lte: 0 } } })).toBe(0);
});

test('a cursor goes on from a rating that nobody holds any more', async () => {
  const { id } = await server.api.signUp();
  await queries().rating.create({ data: recordOf(-50, id) });
  const cursor = Buffer.from(JSON.stringify([-49.5, randomUUID()])).toString('base64url');
  const { items } = await server.api.read(`/v1/leaderboard?type=${type}&cursor=${cursor}`);
  expect(items).toMatchObject([{ player: { id }, rank: (await countedBoard()).length }]);
});

test('a rebuild drops counts that are wrong', async () => {
  await queries().ratingCount.updateMany({ data: { players: 999 } });
  await rebuildRatings(server.context.database);
  expect(await queries().ratingCount.count()).toBe(0);
});

test('the ratings of a released database are counted when it is migrated, unless suspended', async () => {
  const known = await knownMigrations();
  const options = { url: null, dataDir: (await blankEmbedded()).env.DATA_DIR, create: false };
  const { rows } = await withSession(options, async (session, { schema }) => {
    await session.script('BEGIN');
    await lockMigrations(session, schema);
    await applyMigrations(session, known.slice(0, 4));
    await session.script(`INSERT INTO ratings
      SELECT gen_random_uuid(), 'for-sale', rating, 0, 0, 1, 0 FROM unnest('{1.5,1.5,1.75,9}'::float8[]) AS rating`);
    await session.script(`INSERT INTO players (id, name, name_key, kind, created_at)
      SELECT player_id, 'robot', 'robot', 'bot', now() FROM ratings WHERE rating = 1.75`);
    await applyMigrations(session, known.slice(0, 14));
    await session.script(`INSERT INTO players (id, name, name_key, kind, created_at, suspended)
      SELECT player_id, 'pest', 'pest', 'human', now(), true FROM ratings WHERE rating = 9`);
    await applyMigrations(session, known);
    return session.query('SELECT kind, level, low, players FROM rating_counts ORDER BY 1, 2, 3');
  });
  expect(rows.map(Object.values).join(' ')).toBe(
    'bot,0,1,1 bot,1,1.75,1 bot,2,1.75,1 human,0,1,2 human,1,1.5,2 human,2,1.5,2',
  );
});
