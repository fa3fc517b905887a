import { inTransaction, type Database, type Queries } from '../../../db/database.js';
import { lockName } from '../../../db/lock.js';
import type { ExportsQuery } from '../schemas/exports.js';

const NUMBERED_AT_ONCE = 200;

export interface Finished {
  readonly id: string;
  /** Set if the viewer may see the game only by being allowed to watch this tournament. */
  readonly watching: string | null;
}

/**
 * Numbers some of the games that have finished, and says whether more may wait. Times of ending
 * would not do: a slow commit can land behind a reader, who would then never be sent its game.
 * Under the lock, numbers become visible in order.
 */
export async function numberNextBatch(database: Database): Promise<boolean> {
  const waiting = await database.queries.$queryRaw<unknown[]>`
    SELECT game_id FROM finished_games WHERE number IS NULL ORDER BY number, ended_at LIMIT 1`;
  if (waiting.length === 0) return false;
  const numbered = await inTransaction(database, async (queries) => {
    await lockName(queries, 'number finished games');
    return queries.$executeRaw`
      UPDATE finished_games
      SET number = place + (SELECT coalesce(max(number), 0) FROM finished_games)
      FROM (
        SELECT game_id, row_number() OVER (ORDER BY ended_at, game_id) AS place FROM (
          SELECT game_id, ended_at FROM finished_games WHERE number IS NULL
          ORDER BY number, ended_at LIMIT ${NUMBERED_AT_ONCE}
        ) AS oldest
      ) AS next
      WHERE finished_games.game_id = next.game_id`;
  });
  return numbered === NUMBERED_AT_ONCE;
}

export async function lastNumber(queries: Queries): Promise<number> {
  const [{ last }] = await queries.$queryRaw<[{ last: number }]>`
    SELECT coalesce(max(number), 0) AS last FROM finished_games`;
  return last;
}

export async function numberOf(queries: Queries, gameId: string): Promise<number | null> {
  return (await queries.finishedGame.findUnique({ where: { gameId } }))?.number ?? null;
}

/** Those numbered above `after` and up to `last`, in order. */
export function findFinished(
  queries: Queries,
  viewer: string | null,
  { type, player, since, rated, tournament }: ExportsQuery,
  { after, last }: { after: number; last: number },
): Promise<Finished[]> {
  // OFFSET 0 keeps each to one index look-up, where a join might read all of a player's seats.
  return queries.$queryRaw`
    SELECT game_id AS id, CASE WHEN NOT is_open THEN tournament_id END AS watching
    FROM finished_games AS game, LATERAL (
      SELECT visibility = 'public' OR EXISTS (
        SELECT FROM seats WHERE player_id = ${viewer}::uuid AND game_id = game.game_id OFFSET 0
      ) AS is_open
    ) AS access
    WHERE number > ${after} AND number <= ${last}
      AND type = coalesce(${type}, type) AND rated = coalesce(${rated}, rated)
      AND extract(epoch FROM ended_at) * 1000 >= ${since ? Date.parse(since) : 0}::bigint
      AND (${tournament}::uuid IS NULL OR tournament_id = ${tournament}::uuid)
      AND (${player}::uuid IS NULL OR EXISTS (
        SELECT FROM seats
        WHERE player_id = ${player}::uuid AND game_id = game.game_id AND seat IS NOT NULL OFFSET 0
      ))
      AND (is_open OR tournament_id IS NOT NULL AND ${viewer}::uuid IS NOT NULL)
    ORDER BY number`;
}
