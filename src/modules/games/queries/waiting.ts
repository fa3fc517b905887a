import { batched } from '../../../db/batcher.js';
import type { Queries } from '../../../db/database.js';

/** A game that waits on someone or something, and until when. */
export interface Waiting {
  readonly gameId: string;
  readonly until: Date | null;
}

/** Finds the games that wait on a player: the nearest deadline first, and those with none last. */
export function turnFinder(queries: Queries): (playerId: string) => Promise<Waiting[]> {
  return batched(async (playerIds) => {
    const rows = await queries.$queryRaw<(Waiting & { playerId: string })[]>`
      SELECT player_id AS "playerId", game_id AS "gameId", deadline AS until
      FROM seats JOIN games ON games.id = seats.game_id
      WHERE player_id = ANY (${playerIds}::uuid[]) AND status = 'active'
        AND control = 'player' AND seat = ANY (waiting_on)
      ORDER BY deadline NULLS LAST, game_id`;
    return playerIds.map((id) => rows.filter(({ playerId }) => playerId === id));
  });
}

/** The games with a deadline or a bot's turn overdue at `now`, most overdue first. */
export function findDueGames(
  queries: Queries,
  now: Date,
  after: Waiting | undefined,
  take: number,
): Promise<Waiting[]> {
  return queries.$queryRaw<Waiting[]>`
    SELECT id AS "gameId", due_at AS until FROM games
    WHERE due_at <= ${now} AND (due_at, id) > (
      ${after?.until ?? new Date(0)}, ${after?.gameId ?? '00000000-0000-0000-0000-000000000000'}::uuid
    )
    ORDER BY due_at, id LIMIT ${take}`;
}
