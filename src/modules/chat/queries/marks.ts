import type { Queries } from '../../../db/database.js';
import { deleteInBatches } from '../../../db/delete-in-batches.js';
import { Prisma } from '../../../db/generated/client.js';
import { isMatchEvent } from '../../../match/events.js';
import type { CommitExtension } from '../../games/index.js';
import { UNREAD_WINDOW } from '../limits.js';
import { DELETED, lastNumberIn } from './messages.js';

const MARKS_SKIPPED_AT_ONCE = 100;

/** A message that is being stored. */
export interface NewMessage {
  readonly gameId: string;
  readonly authorId: string;
  readonly number: number;
  /** Everyone seated who is not a built-in bot: the author too, and any who block them. */
  readonly playerIds: readonly string[];
  readonly at: Date;
}

export interface UnreadRecord {
  readonly gameId: string;
  readonly type: string;
  readonly name: string | null;
  readonly readTo: number;
  readonly count: number;
  readonly lastNumber: number;
  readonly lastAt: Date;
  /** In the order that they first spoke. */
  readonly authorIds: string[];
  /** Its place in the list. */
  readonly unreadAt: Date;
}

/** Its messages are all deleted or blocked by now, or its player no longer sits in the game. */
interface SpentMark extends Pick<UnreadRecord, 'gameId' | 'unreadAt'> {
  readonly count: null;
  readonly latest: number;
}

/**
 * Returns the players for whom it is unread. A new mark starts just before this message, so what was
 * said before a player came is not unread.
 */
export async function markUnread(queries: Queries, said: NewMessage): Promise<string[]> {
  const { gameId, authorId, number, playerIds, at } = said;
  const marked = await queries.$queryRaw<{ id: string }[]>`
    INSERT INTO chat_marks (player_id, game_id, read_to, latest, unread_at)
    SELECT id, ${gameId}::uuid, ${number - 1}::int, ${number}::int, ${at}::timestamp FROM players
    WHERE id = ANY (${playerIds}::uuid[]) AND id <> ${authorId}::uuid AND NOT erased
      AND NOT EXISTS (SELECT FROM blocks WHERE player_id = id AND blocked_id = ${authorId}::uuid)
    ON CONFLICT (player_id, game_id) DO UPDATE
    SET latest = excluded.latest, unread_at = excluded.unread_at
    RETURNING player_id AS id`;
  return marked.map(({ id }) => id);
}

/** The players who have something to read in any of these games. */
export async function findUnreaders(queries: Queries, gameIds: readonly string[]) {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT player_id AS id FROM seats JOIN chat_marks USING (player_id, game_id)
    WHERE game_id = ANY (${gameIds}::uuid[]) AND unread_at IS NOT NULL`;
  return rows.map(({ id }) => id);
}

/** Never moves a mark back, or past the last message. Returns whether it moved. */
export async function markRead(queries: Queries, playerId: string, gameId: string, number: number) {
  const moved = await queries.$executeRaw`
    UPDATE chat_marks SET read_to = reached, unread_at = CASE WHEN reached < latest THEN unread_at END
    FROM (SELECT least(${number}::int, ${lastNumberIn(gameId)}) AS reached) AS given
    WHERE player_id = ${playerId}::uuid AND game_id = ${gameId}::uuid AND read_to < reached`;
  return moved > 0;
}

/** A player with no mark has nothing to read. */
export async function findReadTo(queries: Queries, playerId: string, gameId: string) {
  const [{ readTo }] = await queries.$queryRaw<[{ readTo: number }]>`
    SELECT coalesce(
      (SELECT read_to FROM chat_marks WHERE player_id = ${playerId}::uuid AND game_id = ${gameId}::uuid),
      ${lastNumberIn(gameId)}) AS "readTo"`;
  return readTo;
}

/** The game that was last spoken in comes first. Marks with nothing left to read are cleared on the way. */
export async function findUnread(
  queries: Queries,
  playerId: string,
  before: readonly [unreadAt: string, gameId: string] | undefined,
  take: number,
): Promise<UnreadRecord[]> {
  const found: UnreadRecord[] = [];
  let last = before && { unreadAt: new Date(before[0]), gameId: before[1] };
  for (let count = take; found.length < take; count = MARKS_SKIPPED_AT_ONCE) {
    const following = last
      ? Prisma.sql`(unread_at, game_id) < (${last.unreadAt}::timestamp, ${last.gameId}::uuid)`
      : Prisma.sql`true`;
    const marks = await findMarked(queries, playerId, following, count);
    found.push(...marks.filter(hasUnread));
    const spent = marks.filter((mark) => !hasUnread(mark));
    if (spent.length > 0) await clearMarks(queries, playerId, spent);
    if (marks.length < count) break;
    last = marks.at(-1);
  }
  return found.slice(0, take);
}

export async function findUnreadIn(queries: Queries, playerId: string, gameId: string) {
  const marks = await findMarked(queries, playerId, Prisma.sql`game_id = ${gameId}::uuid`, 1);
  return marks.find(hasUnread);
}

export function findMarksOf(
  queries: Queries,
  playerId: string,
  afterGameId: string | undefined,
  take: number,
): Promise<{ gameId: string; readTo: number }[]> {
  return queries.chatMark.findMany({
    select: { gameId: true, readTo: true },
    where: { playerId, gameId: { gt: afterGameId } },
    orderBy: { gameId: 'asc' },
    take,
  });
}

export function deleteMarksOf(queries: Queries, playerId: string): Promise<void> {
  return deleteInBatches(queries, 'chat_marks', Prisma.sql`player_id = ${playerId}::uuid`);
}

/** Drops the mark of a player who leaves a lobby. If they come back, they start afresh. */
export const marksOfLeavers: CommitExtension = {
  columns: { playerId: 'uuid' },
  rowsFor({ before, change }) {
    if (before?.status !== 'lobby') return [];
    return change.events.flatMap((event) =>
      isMatchEvent(event) && event.type === 'playerLeft' ? [{ playerId: event.data.playerId }] : [],
    );
  },
  statement: (rows) => Prisma.sql`
    DELETE FROM chat_marks USING ${rows} AS leaver
    WHERE player_id = leaver."playerId" AND game_id = leaver."gameId"`,
};

/** It reads the messages, as some may have been deleted or blocked since. */
function findMarked(queries: Queries, playerId: string, condition: Prisma.Sql, take: number) {
  return queries.$queryRaw<(UnreadRecord | SpentMark)[]>`
    SELECT mark.game_id AS "gameId", seat.type, read_to AS "readTo", latest,
      (SELECT summary ->> 'name' FROM listings WHERE game_id = mark.game_id) AS name,
      unread_at AS "unreadAt", unread.*
    FROM (
      SELECT * FROM chat_marks
      WHERE player_id = ${playerId}::uuid AND unread_at IS NOT NULL AND ${condition}
      ORDER BY unread_at DESC, game_id DESC LIMIT ${take}
    ) AS mark LEFT JOIN seats AS seat USING (player_id, game_id), LATERAL (
      SELECT sum(count)::int AS count, max(last) AS "lastNumber", max(at) AS "lastAt",
        array_agg(author::text ORDER BY first) AS "authorIds"
      FROM (
        SELECT player_id AS author, count(*), min(number) AS first, max(number) AS last, max(at) AS at
        FROM chat_messages
        WHERE game_id = mark.game_id AND text <> ${DELETED}
          AND number > greatest(read_to, latest - ${UNREAD_WINDOW}::int) AND number <= latest
        GROUP BY player_id
      ) AS said
      WHERE seat.seat IS NOT NULL AND seat.status <> 'cancelled' AND author <> mark.player_id
        AND NOT EXISTS (SELECT FROM blocks WHERE player_id = mark.player_id AND blocked_id = author)
    ) AS unread
    ORDER BY unread_at DESC, mark.game_id DESC`;
}

function hasUnread(mark: UnreadRecord | SpentMark): mark is UnreadRecord {
  return mark.count !== null;
}

/** Spares one that a new message has reached meanwhile. */
async function clearMarks(queries: Queries, playerId: string, marks: readonly SpentMark[]) {
  const [ids, numbers] = [marks.map(({ gameId }) => gameId), marks.map(({ latest }) => latest)];
  await queries.$executeRaw`
    UPDATE chat_marks SET unread_at = NULL
    WHERE player_id = ${playerId}::uuid
      AND (game_id, latest) IN (SELECT * FROM unnest(${ids}::uuid[], ${numbers}::int[]))`;
}
