import type { Queries } from '../../db/database.js';
import type { Report } from '../../db/generated/client.js';

export const REPORT_TYPES = ['chat', 'game', 'tournament', 'player'] as const;

/** What a report is about. */
export type Subject =
  | { type: 'chat'; gameId: string; number: number }
  | { type: 'game'; gameId: string }
  | { type: 'tournament'; tournamentId: string; authorId: string }
  | { type: 'player'; authorId: string };

/** A subject, with its text as it now is. */
export type Reported = Subject &
  Pick<Report, 'authorId' | 'text'> &
  Partial<Pick<Report, 'cardNames' | 'saidAt'>>;

type NewReport = Reported & Pick<Report, 'playerId' | 'reason'>;

/** Whether its reporter has an open report of the same text, to which it adds no reason. */
export async function isRepeat(queries: Queries, { cardNames = [], reason, ...same }: NewReport) {
  const where = { ...same, cardNames: { equals: cardNames }, reason: reason ?? undefined };
  return (await queries.report.count({ where })) > 0;
}

export async function insertReport(
  queries: Queries,
  report: NewReport & Pick<Report, 'id' | 'at'>,
) {
  await queries.report.createMany({ data: { cardNames: [], ...report } });
}

/** Everyone's, or those that one player made. */
export function countReports(queries: Queries, playerId?: string): Promise<number> {
  return queries.report.count({ where: { playerId } });
}

/** Oldest first. */
export function findReports(
  queries: Queries,
  { playerId, afterId, take }: { playerId?: string; afterId?: string; take: number },
): Promise<Report[]> {
  return queries.report.findMany({
    where: { playerId, id: { gt: afterId } },
    orderBy: { id: 'asc' },
    take,
  });
}

export async function deleteReport(queries: Queries, id: string) {
  const [deleted] = await queries.$queryRaw<Pick<Report, 'gameId'>[]>`
    DELETE FROM reports WHERE id = ${id}::uuid RETURNING game_id AS "gameId"`;
  return deleted;
}

export async function deleteReportsOf(queries: Queries, subject: Subject): Promise<void> {
  await queries.report.deleteMany({ where: subject });
}

/** Those of these games, or this tournament, that quote none of the text that remains. */
export async function deleteOutdatedReports(
  queries: Queries,
  { gameIds = [], tournamentId }: { gameIds?: readonly string[]; tournamentId?: string },
  remaining: { name?: string; cardNames: string[] },
): Promise<void> {
  await queries.$executeRaw`
    DELETE FROM reports
    WHERE (type = 'game' AND game_id = ANY (${gameIds}::uuid[]) OR tournament_id = ${tournamentId ?? null}::uuid)
      AND (text = ${remaining.name ?? null}::text) IS NOT TRUE
      AND NOT card_names && ${remaining.cardNames}::text[]`;
}

/** Those that the player made, and those that quote them. */
export async function deleteReportsNaming(queries: Queries, playerId: string): Promise<void> {
  await queries.report.deleteMany({ where: { OR: [{ playerId }, { authorId: playerId }] } });
}
