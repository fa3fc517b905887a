import { NIL } from 'uuid';
import type { Queries } from '../../../db/database.js';
import { Prisma, type ChatMessage } from '../../../db/generated/client.js';
import { lockName } from '../../../db/lock.js';

/** A deleted message's text. No other is empty. */
export const DELETED = '';

const RECORD = Prisma.sql`game_id AS "gameId", number, player_id AS "playerId", text, at`;

export type MessageKey = Pick<ChatMessage, 'gameId' | 'number'>;
export type ChatRecord = Omit<ChatMessage, 'gameSeq'>;

/** Call in a transaction. Its lock makes numbers commit in order, so a reader's cursor misses none. */
export async function insertMessage(queries: Queries, message: Omit<ChatMessage, 'number'>) {
  await lockName(queries, message.gameId);
  const number = (await lastMessageNumber(queries, message.gameId)) + 1;
  return queries.chatMessage.create({ data: { ...message, number } });
}

export async function lastMessageNumber(queries: Queries, gameId: string): Promise<number> {
  const [{ number }] = await queries.$queryRaw<[{ number: number }]>`
    SELECT ${lastNumberIn(gameId)} AS number`;
  return number;
}

/** An SQL expression: the number of a game's last message, or 0. */
export function lastNumberIn(gameId: string): Prisma.Sql {
  return Prisma.sql`(SELECT coalesce(max(number), 0) FROM chat_messages WHERE game_id = ${gameId}::uuid)`;
}

export function findMessages(queries: Queries, gameId: string, after: number, take: number) {
  return queries.chatMessage.findMany({
    where: { gameId, number: { gt: after } },
    orderBy: { number: 'asc' },
    take,
  });
}

export function findMessage(queries: Queries, key: MessageKey) {
  return queries.chatMessage.findUnique({ where: { gameId_number: key } });
}

/** The number of the last message from before the event `seq`, or 0. */
export async function lastNumberBefore(queries: Queries, gameId: string, seq: number) {
  // One statement, so that a message said meanwhile is not taken for an earlier one.
  const [{ number }] = await queries.$queryRaw<[{ number: number }]>`
    SELECT coalesce(
      (SELECT number - 1 FROM chat_messages WHERE game_id = ${gameId}::uuid AND game_seq >= ${seq}
        ORDER BY game_seq, number LIMIT 1),
      ${lastNumberIn(gameId)}) AS number`;
  return number;
}

/** By game and number, without those that were deleted. */
export function findMessagesBy(
  queries: Queries,
  playerId: string,
  { gameId, number }: MessageKey = { gameId: NIL, number: 0 },
  take: number,
): Promise<ChatRecord[]> {
  return queries.$queryRaw`
    SELECT ${RECORD} FROM chat_messages
    WHERE player_id = ${playerId}::uuid AND (game_id, number) > (${gameId}::uuid, ${number}::int)
      AND text <> ${DELETED}
    ORDER BY game_id, number LIMIT ${take}`;
}

/** Returns those that had not been deleted yet. */
export function deleteMessages(queries: Queries, places: readonly MessageKey[]) {
  return queries.$queryRaw<ChatRecord[]>`
    UPDATE chat_messages SET text = ${DELETED} WHERE text <> ${DELETED} AND ${isAt(places)} RETURNING ${RECORD}`;
}

/** An SQL condition on `game_id` and `number`. */
function isAt(places: readonly MessageKey[]): Prisma.Sql {
  const [ids, numbers] = [places.map(({ gameId }) => gameId), places.map(({ number }) => number)];
  return Prisma.sql`(game_id, number) IN (SELECT * FROM unnest(${ids}::uuid[], ${numbers}::int[]))`;
}
