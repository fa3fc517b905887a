import { NIL } from 'uuid';
import { batched } from '../../../db/batcher.js';
import type { Queries } from '../../../db/database.js';

/** A game that waits on someone or something, and until when. */
export interface WaitingGame {
  readonly gameId: string;
  readonly until: Date | null;
}

export interface Turn extends WaitingGame {
  readonly seq: number;
  /** It waits on others too, and `until` is the first of all their deadlines. */
  readonly isShared: boolean;
}

/** Finds the games that wait on a player. */
export function turnFinder(queries: Queries): (playerId: string) => Promise<Turn[]> {
  return batched(async (playerIds) => {
    const rows = await queries.$queryRaw<(Turn & { playerId: string })[]>`
      SELECT player_id AS "playerId", game_id AS "gameId", deadline AS until, seq,
        cardinality(waiting_on) > 1 AS "isShared"
      FROM seats JOIN games ON games.id = seats.game_id
      WHERE player_id = ANY (${playerIds}::uuid[]) AND status = 'active'
        AND control = 'player' AND seat = ANY (waiting_on)
      ORDER BY deadline NULLS LAST, game_id`;
    return playerIds.map((id) => rows.filter(({ playerId }) => playerId === id));
  });
}

/** Finds the unfinished games that a player sits in, hosts or is invited to. */
export function ownGameFinder(queries: Queries): (playerId: string) => Promise<string[]> {
  return batched(async (playerIds) => {
    const rows = await queries.$queryRaw<{ playerId: string; ids: string[] }[]>`
      SELECT player_id AS "playerId", array_agg(game_id::text) AS ids FROM (
        SELECT player_id, game_id FROM seats
        WHERE player_id = ANY (${playerIds}::uuid[]) AND status IN ('lobby', 'active') AND control IS NOT NULL
        UNION ALL
        SELECT player_id, game_id FROM invitations
        WHERE player_id = ANY (${playerIds}::uuid[]) AND status = 'pending'
      ) AS own GROUP BY player_id`;
    const found = new Map(rows.map(({ playerId, ids }) => [playerId, ids]));
    return playerIds.map((id) => found.get(id) ?? []);
  });
}

/** The games with a deadline or a bot's turn due by `time`, in batches, the earliest first. */
export async function* dueGames(
  queries: Queries,
  time: Date,
  batch: number,
): AsyncGenerator<string[]> {
  let after: WaitingGame | undefined = { until: new Date(0), gameId: NIL };
  while (after) {
    const due: WaitingGame[] = await queries.$queryRaw`
      SELECT id AS "gameId", due_at AS until FROM games
      WHERE due_at <= ${time} AND (due_at, id) > (${after.until}, ${after.gameId}::uuid)
      ORDER BY due_at, id LIMIT ${batch}`;
    yield due.map(({ gameId }) => gameId);
    after = due[batch - 1];
  }
}
