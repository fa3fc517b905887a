import type { Queries } from '../../../db/database.js';
import type { Prisma } from '../../../db/generated/client.js';
import type { Status } from '../../../match/match.js';
import type { Listing, Progress } from '../../../match/summary.js';

export interface Listed {
  readonly listing: Listing;
  readonly progress: Progress;
}

export interface ListingFilter {
  readonly status?: Status;
  readonly type?: string;
  /** Only games older than this one. */
  readonly beforeId?: string;
  readonly take: number;
}

const LISTED = {
  summary: true,
  game: { select: { seq: true, waitingOn: true, deadline: true } },
} as const;

/** Newest first. */
export function findPublicGames(queries: Queries, filter: ListingFilter): Promise<Listed[]> {
  const { status, type, beforeId, take } = filter;
  return findListed(
    queries,
    { visibility: 'public', status, type, gameId: { lt: beforeId } },
    take,
  );
}

/** The games that a player sits in or has a seat reserved in, newest first. */
export async function findGamesOf(
  queries: Queries,
  playerId: string,
  { status, type, beforeId, take }: ListingFilter,
  publicOnly: boolean,
): Promise<Listed[]> {
  const seats = await queries.seat.findMany({
    where: {
      playerId,
      status,
      type,
      gameId: { lt: beforeId },
      ...(publicOnly && { game: { listing: { visibility: 'public' } } }),
    },
    select: { gameId: true },
    orderBy: { gameId: 'desc' },
    take,
  });
  return findListed(queries, { gameId: { in: seats.map(({ gameId }) => gameId) } }, take);
}

export async function findInvited(queries: Queries, invite: string): Promise<Listed | undefined> {
  return (await findListed(queries, { invite }, 1))[0];
}

export async function findRematchId(
  queries: Queries,
  rematchOf: string,
): Promise<string | undefined> {
  const row = await queries.listing.findUnique({ where: { rematchOf }, select: { gameId: true } });
  return row?.gameId;
}

/** `botsOnly` counts those among them that every player has left to the bots. */
export async function countOpenGames(
  queries: Queries,
  playerId: string,
): Promise<{ open: number; botsOnly: number }> {
  const [counts] = await queries.$queryRaw<[{ open: number; botsOnly: number }]>`
    SELECT count(*)::int AS open, count(*) FILTER (
      WHERE control <> 'player' AND NOT EXISTS (
        SELECT FROM seats WHERE game_id = mine.game_id AND control = 'player'
      )
    )::int AS "botsOnly"
    FROM seats AS mine
    WHERE player_id = ${playerId}::uuid AND status IN ('lobby', 'active') AND seat IS NOT NULL`;
  return counts;
}

async function findListed(
  queries: Queries,
  where: Prisma.ListingWhereInput,
  take: number,
): Promise<Listed[]> {
  const rows = await queries.listing.findMany({
    where,
    select: LISTED,
    orderBy: { gameId: 'desc' },
    take,
  });
  return rows.map(({ summary, game }) => ({
    listing: summary as unknown as Listing,
    progress: { ...game, deadline: game.deadline?.getTime() ?? null },
  }));
}
