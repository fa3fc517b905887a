import { inTransaction, type Database, type Queries } from '../../../db/database.js';
import type { Terms } from '../../../match/events.js';

interface GameTerms {
  readonly id: string;
  readonly terms: Terms;
}

/**
 * The games that a player sits in or hosts, oldest first. `isAuthor`: they created it, and it did not copy
 * its text from an earlier game or a tournament.
 */
export function findSeatedGames(
  queries: Queries,
  playerId: string,
  afterId: string,
  take: number,
): Promise<{ id: string; isAuthor: boolean | null }[]> {
  return queries.$queryRaw`
    SELECT game_id AS id, (
      SELECT created.data ->> 'rematchOf' IS NULL AND created.data ->> 'tournament' IS NULL
      FROM events AS created
      WHERE game_id = seats.game_id AND seq = 1 AND player_id::text = coalesce(
        created.data ->> 'hostId',
        (SELECT data ->> 'playerId' FROM events WHERE game_id = seats.game_id AND seq = 2)
      )
    ) AS "isAuthor"
    FROM seats WHERE player_id = ${playerId}::uuid AND game_id > ${afterId}::uuid
    ORDER BY game_id LIMIT ${take}`;
}

/** Cancelled ones too. */
export async function findRematchesOf(queries: Queries, ids: readonly string[]): Promise<string[]> {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    SELECT game_id AS id FROM listings WHERE rematch_of = ANY (${ids}::uuid[])
    UNION SELECT game_id FROM listings
    WHERE status = 'cancelled' AND summary ->> 'rematchOf' = ANY (${ids}::text[])`;
  return rows.map(({ id }) => id);
}

export function findTerms(queries: Queries, ids: readonly string[]): Promise<GameTerms[]> {
  return queries.$queryRaw`
    SELECT game_id AS id, data AS terms FROM events WHERE game_id = ANY (${ids}::uuid[]) AND seq = 1`;
}

/** Raises each game's version, so that no node can commit from, or answer with, its old copy. */
export function storeErasedTerms(database: Database, games: readonly GameTerms[]): Promise<void> {
  const ids = games.map(({ id }) => id);
  const rows = games.map(({ id, terms }) => ({
    id,
    terms,
    listed: { name: terms.name, options: terms.options },
  }));
  return inTransaction(database, async (queries) => {
    // Locked in id order, as the write path does, so the two cannot deadlock.
    await queries.$executeRaw`
      UPDATE games SET version = version + 1, text_erased = true
      WHERE id IN (SELECT id FROM games WHERE id = ANY (${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE)`;
    await queries.$executeRaw`
      WITH erased AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json) AS game (id uuid, terms json, listed jsonb)
      ), logged AS (
        UPDATE events SET data = terms FROM erased
        WHERE game_id = ANY (${ids}::uuid[]) AND game_id = id AND seq = 1
      )
      UPDATE listings SET summary = ((summary::jsonb - 'name') || listed)::json FROM erased
      WHERE game_id = ANY (${ids}::uuid[]) AND game_id = id`;
  });
}
