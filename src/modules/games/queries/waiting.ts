import { NIL } from 'uuid';
import { batched } from '../../../db/batcher.js';
import type { Queries } from '../../../db/database.js';

/** A game that waits on someone or something, and until when. */
export interface WaitingGame {
  readonly gameId: string;
  readonly until: Date | null;
}

/** Finds the games that wait on a player: the nearest deadline first, and those with none last. */
export function turnFinder(queries: Queries): (playerId: string) => Promise<WaitingGame[]> {
  return batched(async (playerIds) => {
    const rows = await queries.$queryRaw<(WaitingGame & { playerId: string })[]>`
      SELECT player_id AS "playerId", game_id AS "gameId", deadline AS until
      FROM seats JOIN games ON games.id = seats.game_id
      WHERE player_id = ANY (${playerIds}::uuid[]) AND status = 'active'
        AND control = 'player' AND seat = ANY (waiting_on)
      ORDER BY deadline NULLS LAST, game_id`;
    return playerIds.map((id) => rows.filter(({ playerId }) => playerId === id));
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
