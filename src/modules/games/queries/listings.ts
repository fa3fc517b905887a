import type { Queries } from '../../../db/database.js';
import type { StandingOrder } from '../../../engine/rules.js';
import type { Status } from '../../../match/match.js';
import type { Listing, GameProgress } from '../../../match/summary.js';

export interface Listed {
  readonly listing: Listing;
  readonly progress: GameProgress;
  /** The size of the summaries up to and including this one. */
  readonly bytes: number;
}

export interface GameCounts {
  readonly open: number;
  /** Those among them that only built-in bots are playing. */
  readonly botsOnly: number;
}

export interface ListingFilter {
  readonly status?: Status;
  readonly type?: string;
  /** Only games older than this one. */
  readonly beforeId?: string;
  readonly take: number;
}

/** Their ids, newest first. */
export async function findGames(
  queries: Queries,
  filter: ListingFilter & { visibility?: 'public'; invite?: string; rematchOf?: string },
): Promise<string[]> {
  const { beforeId, take, ...where } = filter;
  const rows = await queries.listing.findMany({
    where: { ...where, gameId: { lt: beforeId } },
    select: { gameId: true },
    orderBy: { gameId: 'desc' },
    take,
  });
  return rows.map(({ gameId }) => gameId);
}

export async function findAmong(
  queries: Queries,
  ids: readonly string[],
  { status, type, beforeId, take }: ListingFilter,
): Promise<string[]> {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    SELECT game_id AS id FROM listings
    WHERE game_id = ANY (${ids}::uuid[]) AND status = coalesce(${status}, status)
      AND type = coalesce(${type}, type) AND coalesce(game_id < ${beforeId}::uuid, true)
    ORDER BY game_id DESC LIMIT ${take}`;
  return rows.map(({ id }) => id);
}

export async function countByStatus(queries: Queries): Promise<Record<Status, number>> {
  const rows = await queries.listing.groupBy({ by: 'status', _count: true });
  const counts = Object.fromEntries(rows.map(({ status, _count }) => [status, _count]));
  return { lobby: 0, active: 0, finished: 0, cancelled: 0, ...counts };
}

export async function findOpenGameIds(queries: Queries, playerId: string): Promise<string[]> {
  const seats = await queries.seat.findMany({
    where: {
      playerId,
      status: { in: ['lobby', 'active'] },
      control: { in: ['player', 'standIn', 'host'] },
    },
    select: { gameId: true },
  });
  return seats.map(({ gameId }) => gameId);
}

export function findOrdersOf(
  queries: Queries,
  playerId: string,
): Promise<{ gameId: string; order: StandingOrder }[]> {
  return queries.$queryRaw`
    SELECT game_id AS "gameId", orders -> seat::text AS "order"
    FROM seats JOIN games ON games.id = game_id
    WHERE player_id = ${playerId}::uuid AND status = 'active' AND orders -> seat::text IS NOT NULL`;
}

/** The ids of the games that a player sits in, hosts or has a seat reserved in, newest first. */
export async function findGamesOf(
  queries: Queries,
  playerId: string,
  { status, type, beforeId, take }: ListingFilter,
  publicOnly: boolean,
): Promise<string[]> {
  const seats = await queries.seat.findMany({
    where: {
      playerId,
      status,
      type,
      gameId: { lt: beforeId },
      ...(publicOnly && {
        game: { listing: { visibility: 'public' } },
        OR: [{ control: null }, { control: { not: 'host' } }],
      }),
    },
    select: { gameId: true },
    orderBy: { gameId: 'desc' },
    take,
  });
  return seats.map(({ gameId }) => gameId);
}

export async function countOpenGames(queries: Queries, playerId: string): Promise<GameCounts> {
  const [counts] = await queries.$queryRaw<[GameCounts]>`
    SELECT count(*)::int AS open, count(*) FILTER (
      WHERE status = 'active' AND control <> 'player' AND NOT EXISTS (
        SELECT FROM seats WHERE game_id = mine.game_id AND control = 'player'
      )
    )::int AS "botsOnly"
    FROM seats AS mine
    WHERE player_id = ${playerId}::uuid AND status IN ('lobby', 'active') AND control IS NOT NULL`;
  return counts;
}

/** In the order of `ids`, ending with the one that takes the summaries past `maxBytes`. */
export async function readListed(
  queries: Queries,
  ids: readonly string[],
  maxBytes: number,
): Promise<Listed[]> {
  // Recursive, so that Postgres does not even unpack the summaries that would not fit.
  const rows = await queries.$queryRaw<(GameProgress & { summary: string; bytes: number })[]>`
    WITH RECURSIVE page (place, id, summary, bytes) AS (
      SELECT 0, NULL::uuid, NULL::text, 0
      UNION ALL
      SELECT place + 1, game_id, listings.summary::text,
        bytes + coalesce(octet_length(listings.summary::text), 0)
      FROM page LEFT JOIN listings ON game_id = (${ids}::uuid[])[place + 1]
      WHERE place < ${ids.length} AND bytes < ${maxBytes}
    )
    SELECT summary, bytes, game.* FROM page, LATERAL (
      SELECT seq, waiting_on AS "waitingOn", (extract(epoch FROM deadline) * 1000)::float8 AS deadline
      FROM games WHERE id = page.id OFFSET 0
    ) AS game
    ORDER BY place`;
  return rows.map(({ summary, bytes, ...progress }) => ({
    bytes,
    listing: JSON.parse(summary) as Listing,
    progress,
  }));
}
