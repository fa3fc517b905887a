import { inTransaction, type Database, type Queries } from '../../../db/database.js';
import { Prisma, type RatingChange } from '../../../db/generated/client.js';
import { lockName } from '../../../db/lock.js';

const REBUILD_TIMEOUT_MS = 3_600_000;
/** An erased or suspended player stays in the ledger, but is not ranked. */
const LISTED_CHANGES = Prisma.sql`
  rating_changes JOIN players ON id = player_id AND NOT erased AND NOT suspended`;
const IS_WIN = Prisma.sql`(coalesce(rated_rank, rank) = 1 AND NOT finished_by_bot)`;

/** Makes this transaction the ledger's only writer. */
export function lockLedger(queries: Queries): Promise<void> {
  return lockName(queries, 'ladder ledger');
}

/** Adds one game under the next number, and brings its players' ratings up to date. */
export async function appendToLedger(
  queries: Queries,
  entries: readonly Omit<RatingChange, 'number'>[],
): Promise<void> {
  const { _max: last } = await queries.ratingChange.aggregate({ _max: { number: true } });
  const number = (last.number ?? 0) + 1;
  await queries.ratingChange.createMany({ data: entries.map((entry) => ({ ...entry, number })) });
  await queries.$executeRaw`
    INSERT INTO ratings (player_id, type, kind, rating, mu, sigma, games, wins)
    SELECT player_id, type, kind, rating, mu, sigma, 1, ${IS_WIN}::int
    FROM ${LISTED_CHANGES} WHERE number = ${number}
    ON CONFLICT (player_id, type) DO UPDATE
    SET rating = excluded.rating, mu = excluded.mu, sigma = excluded.sigma,
        games = ratings.games + 1, wins = ratings.wins + excluded.wins`;
}

/** Rewrites every current rating from the ledger. */
export function rebuildRatings(database: Database): Promise<void> {
  return inTransaction(database, rewriteRatings, REBUILD_TIMEOUT_MS);
}

async function rewriteRatings(queries: Queries): Promise<void> {
  await lockLedger(queries);
  await queries.rating.deleteMany();
  // Triggers count the new ratings, so this leaves no wrong count behind.
  await queries.ratingCount.deleteMany();
  await insertFromLedger(queries, Prisma.sql`true`);
}

/** Rewrites one player's, which takes them off the leaderboard or puts them back. */
export function rebuildRatingsOf(database: Database, playerId: string): Promise<void> {
  return inTransaction(database, async (queries) => {
    await lockLedger(queries);
    await queries.rating.deleteMany({ where: { playerId } });
    await insertFromLedger(queries, Prisma.sql`player_id = ${playerId}::uuid`);
  });
}

async function insertFromLedger(queries: Queries, condition: Prisma.Sql): Promise<void> {
  await queries.$executeRaw`
    INSERT INTO ratings (player_id, type, kind, rating, mu, sigma, games, wins)
    SELECT DISTINCT ON (player_id, type) player_id, type, kind, rating, mu, sigma,
      count(*) OVER career, count(*) FILTER (WHERE ${IS_WIN}) OVER career
    FROM ${LISTED_CHANGES} WHERE ${condition} WINDOW career AS (PARTITION BY player_id, type)
    ORDER BY player_id, type, number DESC`;
}

/** From the ledger, so that beating a player who has been erased is worth what it was. */
export function findSkills(
  queries: Queries,
  type: string,
  playerIds: string[],
): Promise<Pick<RatingChange, 'playerId' | 'mu' | 'sigma'>[]> {
  return queries.$queryRaw`
    SELECT wanted.id AS "playerId", mu, sigma FROM unnest(${playerIds}::uuid[]) AS wanted (id), LATERAL (
      SELECT * FROM rating_changes WHERE player_id = wanted.id AND type = ${type}
      ORDER BY number DESC LIMIT 1
    ) AS latest`;
}

export function findLedgerOfGame(queries: Queries, gameId: string): Promise<RatingChange[]> {
  return queries.ratingChange.findMany({ where: { gameId } });
}

/** Newest first. */
export function findLedgerOf(
  queries: Queries,
  playerId: string,
  { type, before, take }: { type?: string; before?: number; take: number },
  withPrivate: boolean,
): Promise<RatingChange[]> {
  return queries.ratingChange.findMany({
    where: { playerId, type, number: { lt: before }, private: withPrivate ? undefined : false },
    orderBy: { number: 'desc' },
    take,
  });
}
