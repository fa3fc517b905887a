import type { Queries } from '../../../db/database.js';
import { Prisma } from '../../../db/generated/client.js';
import { finishesGame } from '../../../match/draft.js';
import type { CommitExtension } from '../../games/index.js';
import { resultOf } from '../lifecycle.js';

/** Queues a result in the commit that finishes its game. No move waits on a tournament's own rows. */
export const resultsToCount: CommitExtension = {
  columns: { tournamentId: 'uuid', ranks: 'int[]', absent: 'int[]' },
  rowsFor({ change }) {
    const tournamentId = change.match.terms.tournament?.id;
    return tournamentId && finishesGame(change)
      ? [{ tournamentId, ...resultOf(change.match) }]
      : [];
  },
  statement: (rows) => Prisma.sql`
    INSERT INTO results_to_count (tournament_id, game_id, ranks, absent)
    SELECT "tournamentId", "gameId", ranks, absent FROM ${rows} AS result`,
};

/** By game. */
export async function findResults(queries: Queries, tournamentId: string) {
  const rows = await queries.resultToCount.findMany({ where: { tournamentId } });
  return new Map(rows.map(({ gameId, ranks, absent }) => [gameId, { ranks, absent }]));
}

export async function deleteResults(queries: Queries, tournamentId: string, gameIds: string[]) {
  await queries.resultToCount.deleteMany({ where: { tournamentId, gameId: { in: gameIds } } });
}

/** Those with a result to count, rounds to draw, games to create, a round that waits for room, or an expiry. */
export async function findDue(queries: Queries, now: Date): Promise<string[]> {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    SELECT id FROM tournaments WHERE due_at <= ${now}
    UNION SELECT tournament_id FROM results_to_count`;
  return rows.map(({ id }) => id);
}
