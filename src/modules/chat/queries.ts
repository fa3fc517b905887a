import type { Queries } from '../../db/database.js';
import { lockName } from '../../db/lock.js';

export interface ChatRecord {
  readonly gameId: string;
  readonly number: number;
  readonly playerId: string;
  readonly text: string;
  readonly at: Date;
}

/** Call in a transaction. Its lock makes numbers commit in order, so a reader's cursor misses none. */
export async function insertMessage(
  queries: Queries,
  message: Omit<ChatRecord, 'number'>,
): Promise<ChatRecord> {
  await lockName(queries, message.gameId);
  const number = (await lastMessageNumber(queries, message.gameId)) + 1;
  return queries.chatMessage.create({ data: { ...message, number } });
}

export async function lastMessageNumber(queries: Queries, gameId: string): Promise<number> {
  const { _max } = await queries.chatMessage.aggregate({
    where: { gameId },
    _max: { number: true },
  });
  return _max.number ?? 0;
}

export function findMessages(
  queries: Queries,
  gameId: string,
  after: number,
  take: number,
): Promise<ChatRecord[]> {
  return queries.chatMessage.findMany({
    where: { gameId, number: { gt: after } },
    orderBy: { number: 'asc' },
    take,
  });
}
