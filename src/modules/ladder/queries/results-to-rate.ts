import type { Queries } from '../../../db/database.js';
import { Prisma, type ResultToRate } from '../../../db/generated/client.js';
import { finishesGame } from '../../../match/draft.js';
import { isoTime } from '../../../match/view.js';
import type { CommitExtension } from '../../games/index.js';
import { placingsOf } from '../placings.js';

export type { ResultToRate };

/** Queues a rated game for rating, in the commit that finishes it. */
export const resultsToRate: CommitExtension = {
  columns: { type: 'text', placings: 'json', finishedAt: 'timestamp', private: 'boolean' },
  rowsFor({ change }) {
    if (!change.match.terms.rated || !finishesGame(change)) return [];
    const { type, visibility } = change.match.terms;
    const placings = placingsOf(change.match);
    const finishedAt = isoTime(change.match.updatedAt);
    return [{ type, placings, finishedAt, private: visibility === 'private' }];
  },
  statement: (rows) => Prisma.sql`
    INSERT INTO results_to_rate (game_id, type, placings, finished_at, private)
    SELECT "gameId", type, placings, "finishedAt", private FROM ${rows} AS result`,
};

/** The first to finish comes first. */
export async function findGamesToRate(queries: Queries): Promise<string[]> {
  const rows = await queries.resultToRate.findMany({
    select: { gameId: true },
    orderBy: [{ finishedAt: 'asc' }, { gameId: 'asc' }],
  });
  return rows.map(({ gameId }) => gameId);
}

/** Null if another node has taken it. */
export async function takeResult(queries: Queries, gameId: string): Promise<ResultToRate | null> {
  const where = { gameId };
  return (
    (await queries.resultToRate.findUnique({ where })) && queries.resultToRate.delete({ where })
  );
}
