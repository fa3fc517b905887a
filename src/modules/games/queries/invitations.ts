import { NIL } from 'uuid';
import { z } from 'zod';
import { byFields, readPage, type PageRequest } from '../../../common/pages.js';
import { batched } from '../../../db/batcher.js';
import type { Queries } from '../../../db/database.js';
import { Prisma, type Invitation } from '../../../db/generated/client.js';
import type { InvitationStatus } from '../../../match/match.js';
import type { ListingFilter } from './listings.js';

/** A new socket is told of only the newest, as each game must be loaded. */
const MAX_ANNOUNCED = 100;
const ENDED_UNACCEPTED: InvitationStatus[] = ['declined', 'withdrawn', 'lapsed'];
const BY_GAME = byFields(z.object({ gameId: z.guid(), seq: z.int32(), playerId: z.guid() }));

/** The ids of the games that await a player's answer, newest first. Without `take`, all of them. */
export async function findInvitingGames(
  queries: Queries,
  playerId: string,
  { beforeId, take }: Partial<ListingFilter> = {},
): Promise<string[]> {
  const rows = await queries.invitation.findMany({
    where: { playerId, status: 'pending', gameId: { lt: beforeId } },
    select: { gameId: true },
    orderBy: { gameId: 'desc' },
    take,
  });
  return rows.map(({ gameId }) => gameId);
}

/** The last rematch of a game that a player offered or was offered, even if it was cancelled. */
export async function findLastRematch(queries: Queries, playerId: string, rematchOf: string) {
  const row = await queries.invitation.findFirst({
    where: { rematchOf, OR: [{ playerId }, { inviterId: playerId }] },
    select: { gameId: true },
    orderBy: { gameId: 'desc' },
  });
  return row?.gameId;
}

/** For sockets, thousands of which may sign in at once. */
export function invitationFinder(queries: Queries) {
  return batched(async (playerIds: string[]) => {
    const rows = await queries.$queryRaw<{ playerId: string; gameId: string }[]>`
      SELECT id AS "playerId", game_id AS "gameId"
      FROM (SELECT DISTINCT unnest(${playerIds}::uuid[]) AS id) AS asked, LATERAL (
        SELECT game_id FROM invitations WHERE player_id = id AND status = 'pending'
        ORDER BY game_id DESC LIMIT ${MAX_ANNOUNCED}
      ) AS newest`;
    return playerIds.map((id) => rows.filter(({ playerId }) => playerId === id));
  });
}

/**
 * By invitee: the invitations that are pending, or were sent after `since` and not accepted.
 * Those to rematch a game are counted apart, for each game.
 */
export async function countUnaccepted(
  queries: Queries,
  inviterId: string,
  rematchOf: string | null,
  since: Date,
): Promise<Map<string, number>> {
  const rows = await queries.invitation.groupBy({
    by: 'playerId',
    where: {
      inviterId,
      rematchOf,
      OR: [{ status: 'pending' }, { status: { in: ENDED_UNACCEPTED }, at: { gt: since } }],
    },
    _count: true,
  });
  return new Map(rows.map(({ playerId, _count }) => [playerId, _count]));
}

/** Whichever of the two sent them. */
export function findPendingBetween(queries: Queries, one: string, other: string) {
  return queries.invitation.findMany({
    where: {
      status: 'pending',
      OR: [
        { inviterId: one, playerId: other },
        { inviterId: other, playerId: one },
      ],
    },
    select: { gameId: true, playerId: true },
  });
}

/** Those that a player sent or received, for their own export. */
export function pageOfInvitations(queries: Queries, playerId: string, page: PageRequest) {
  return readPage(page, BY_GAME, async (after = { gameId: NIL, seq: 0, playerId: NIL }, take) => {
    // Each side is read by its own index. Given `=`, the planner may walk everyone's by the primary key.
    const next = (side: Prisma.Sql) => Prisma.sql`(
      SELECT * FROM invitations
      WHERE ${side} <= ${playerId}::uuid AND (${side}, game_id, seq, player_id)
        > (${playerId}::uuid, ${after.gameId}::uuid, ${after.seq}::int, ${after.playerId}::uuid)
      ORDER BY ${side}, game_id, seq, player_id LIMIT (SELECT ${take}::int))`;
    const rows = await queries.$queryRaw<Invitation[]>`
      SELECT game_id AS "gameId", seq, player_id AS "playerId", inviter_id AS "inviterId",
        rematch_of AS "rematchOf", status, at
      FROM (${next(Prisma.sql`player_id`)} UNION ${next(Prisma.sql`inviter_id`)}) AS own
      ORDER BY game_id, seq, player_id LIMIT ${take}`;
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  });
}
