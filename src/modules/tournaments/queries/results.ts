import type { Queries } from '../../../db/database.js';
import { Prisma } from '../../../db/generated/client.js';
import { finishesGame } from '../../../match/draft.js';
import { placesOf } from '../../../match/places.js';
import type { CommitExtension } from '../../games/index.js';

/** Queues a result in the commit that finishes its game. No move waits on a tournament's own rows. */
export const resultsToCount: CommitExtension = {
  columns: { tournamentId: 'uuid', ranks: 'int[]' },
  rowsFor({ change }) {
    const tournamentId = change.match.terms.tournament?.id;
    return tournamentId && finishesGame(change)
      ? [{ tournamentId, ranks: placesOf(change.match)?.map(({ rank }) => rank) }]
      : [];
  },
  statement: (rows) => Prisma.sql`
    INSERT INTO results_to_count (tournament_id, game_id, ranks)
    SELECT "tournamentId", "gameId", ranks FROM ${rows} AS result`,
};

/** Each game's ranks, by its id. */
export async function findResults(queries: Queries, tournamentId: string) {
  const rows = await queries.resultToCount.findMany({ where: { tournamentId } });
  return new Map(rows.map(({ gameId, ranks }) => [gameId, ranks]));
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
