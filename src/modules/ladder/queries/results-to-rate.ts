import type { Change } from '../../../match/draft.js';
import { isoTime } from '../../../match/view.js';
import type { Commit } from '../../games/queries/append.js';
import type { Queries } from '../../../db/database.js';
import { Prisma } from '../../../db/generated/client.js';

export interface ResultToRate {
  readonly gameId: string;
  readonly type: string;
  readonly placings: unknown;
  readonly finishedAt: Date;
}

export function finishesRatedGame({ match, events }: Change): boolean {
  return match.terms.rated && events.some(({ type }) => type === 'gameFinished');
}

/** A statement for the append's WITH clause, for the games in `won`; null if there is nothing to add. */
export function resultsToRateSql(commits: readonly Commit[]): Prisma.Sql | null {
  const rows = commits
    .filter(({ change }) => finishesRatedGame(change))
    .map(({ change: { match } }) => ({
      game_id: match.id,
      type: match.terms.type,
      placings: match.result?.standings.map(({ seat, rank }) => ({
        playerId: match.occupants[seat]?.playerId,
        rank,
      })),
      finished_at: isoTime(match.updatedAt),
    }));
  if (rows.length === 0) return null;
  return Prisma.sql`
    to_rate AS (
      INSERT INTO results_to_rate
      SELECT * FROM json_populate_recordset(NULL::results_to_rate, ${JSON.stringify(rows)}::json)
      WHERE game_id IN (SELECT id FROM won)
    )`;
}

/** The first to finish comes first. */
export function findResultsToRate(
  queries: Queries,
  now: Date,
  take: number,
): Promise<ResultToRate[]> {
  return queries.resultToRate.findMany({
    where: { OR: [{ retryAt: null }, { retryAt: { lte: now } }] },
    orderBy: [{ finishedAt: 'asc' }, { gameId: 'asc' }],
    take,
  });
}

/** Returns false if another consumer has had it. */
export async function takeResult(queries: Queries, gameId: string): Promise<boolean> {
  const { count } = await queries.resultToRate.deleteMany({ where: { gameId } });
  return count === 1;
}

export async function postponeResult(
  queries: Queries,
  gameId: string,
  retryAt: Date,
): Promise<void> {
  await queries.resultToRate.updateMany({ where: { gameId }, data: { retryAt } });
}
