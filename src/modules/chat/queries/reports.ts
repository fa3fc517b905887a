import type { ChatReport } from '../../../db/generated/client.js';
import type { Queries } from '../../../db/database.js';
import { isAt, type MessageKey } from './messages.js';

/** `playerId` is the reporter. Does nothing if they have reported this message already. */
export async function insertReport(queries: Queries, data: ChatReport): Promise<void> {
  await queries.chatReport.createMany({ data, skipDuplicates: true });
}

/** Everyone's, or one player's. */
export function countReports(queries: Queries, playerId?: string): Promise<number> {
  return queries.chatReport.count({ where: { playerId } });
}

/** Oldest first. */
export function findReports(
  queries: Queries,
  { playerId, afterId, take }: { playerId?: string; afterId?: string; take: number },
): Promise<ChatReport[]> {
  return queries.chatReport.findMany({
    where: { playerId, id: { gt: afterId } },
    orderBy: { id: 'asc' },
    take,
  });
}

export async function deleteReport(queries: Queries, id: string): Promise<MessageKey | undefined> {
  const [place] = await queries.$queryRaw<MessageKey[]>`
    DELETE FROM chat_reports WHERE id = ${id}::uuid RETURNING game_id AS "gameId", number`;
  return place;
}

export async function deleteReportsOf(queries: Queries, messages: readonly MessageKey[]) {
  await queries.$executeRaw`DELETE FROM chat_reports WHERE ${isAt(messages)}`;
}

export async function deleteReportsBy(queries: Queries, playerId: string): Promise<void> {
  await queries.chatReport.deleteMany({ where: { playerId } });
}
