import type { Queries } from '../../../db/database.js';
import { Prisma } from '../../../db/generated/client.js';
import type { Change } from '../../../match/draft.js';
import { isoTime } from '../../../match/view.js';
import type { CommitExtension } from '../../games/index.js';
import { placingsOf } from '../placings.js';

export interface ResultToRate {
  readonly gameId: string;
  readonly type: string;
  readonly placings: unknown;
  readonly finishedAt: Date;
  readonly private: boolean;
}

export function finishesRatedGame({ match, events }: Change): boolean {
  return match.terms.rated && events.some(({ type }) => type === 'gameFinished');
}

/** Queues a rated game for rating, in the commit that finishes it. */
export const resultsToRate: CommitExtension = {
  columns: { type: 'text', placings: 'json', finishedAt: 'timestamp', private: 'boolean' },
  rowsFor({ change }) {
    if (!finishesRatedGame(change)) return [];
    const { terms, updatedAt } = change.match;
    return [
      {
        type: terms.type,
        placings: placingsOf(change.match),
        finishedAt: isoTime(updatedAt),
        private: terms.visibility === 'private',
      },
    ];
  },
  statement: (rows) => Prisma.sql`
    INSERT INTO results_to_rate (game_id, type, placings, finished_at, private)
    SELECT "gameId", type, placings, "finishedAt", private FROM ${rows} AS result`,
};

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

/** Returns false if another node has taken it. */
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
