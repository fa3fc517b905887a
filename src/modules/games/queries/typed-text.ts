import { isDeepStrictEqual } from 'node:util';
import type { ChangeFeed } from '../../../db/change-feed.js';
import type { Database, Queries } from '../../../db/database.js';
import type { Terms } from '../../../match/events.js';
import { GAME_TOPIC, OPEN_TABLES_TOPIC } from './append.js';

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
      SELECT terms ->> 'rematchOf' IS NULL AND terms ->> 'tournament' IS NULL FROM (
        SELECT data, coalesce(
          data ->> 'hostId',
          (SELECT data ->> 'playerId' FROM events WHERE game_id = seats.game_id AND seq = 2)
        )
        FROM events WHERE game_id = seats.game_id AND seq = 1
        UNION ALL
        SELECT terms, creator_id::text FROM packed_logs WHERE game_id = seats.game_id AND first_seq = 1
      ) AS created (terms, creator_id)
      WHERE creator_id = player_id::text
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

/** The game that a line of rematches began with, which may be this one. */
export async function findFirstGame(queries: Queries, id: string): Promise<string> {
  const [first] = await queries.$queryRaw<{ id: string }[]>`
    WITH RECURSIVE line (id, earlier) AS (
      SELECT NULL::uuid, ${id}::uuid
      UNION SELECT game_id, (summary ->> 'rematchOf')::uuid FROM listings JOIN line ON game_id = earlier
    )
    SELECT id FROM line WHERE earlier IS NULL`;
  return first?.id ?? id;
}

/**
 * Edits the title and options in each game's first event and listing, unless that changes nothing.
 * It raises the game's version, so that no node can commit from, or answer with, its old copy.
 */
export function rewriteTerms(
  database: Database,
  feed: ChangeFeed,
  gameIds: readonly string[],
  edit: (terms: Terms) => Terms,
  alongside?: (queries: Queries) => Promise<void>,
): Promise<void> {
  return feed.transaction(database, async (queries, announce) => {
    // Locked in id order, as the write path does, so the two cannot deadlock. Packing skips them.
    await queries.$executeRaw`
      SELECT FROM games WHERE id = ANY (${gameIds}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
    const stored = await queries.$queryRaw<{ id: string; terms: Terms }[]>`
      SELECT game_id AS id, data AS terms FROM events
      WHERE game_id = ANY (${gameIds}::uuid[]) AND seq = 1
      UNION ALL SELECT game_id, terms FROM packed_logs
      WHERE game_id = ANY (${gameIds}::uuid[]) AND first_seq = 1`;
    const rows = stored.flatMap(({ id, terms: before }) => {
      const terms = edit(before);
      const listed = { name: terms.name, options: terms.options };
      return isDeepStrictEqual(terms, before) ? [] : { id, terms, listed };
    });
    if (rows.length === 0) return;

    const ids = rows.map(({ id }) => id);
    const raised = await queries.$queryRaw<{ hint: string }[]>`
      WITH edited AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json) AS game (id uuid, terms json, listed jsonb)
      ), logged AS (
        UPDATE events SET data = terms FROM edited
        WHERE game_id = ANY (${ids}::uuid[]) AND game_id = id AND seq = 1
      ), packed AS (
        UPDATE packed_logs SET terms = edited.terms FROM edited
        WHERE game_id = ANY (${ids}::uuid[]) AND game_id = id AND first_seq = 1
      ), relisted AS (
        UPDATE listings SET summary = ((summary::jsonb - 'name') || listed)::json FROM edited
        WHERE game_id = ANY (${ids}::uuid[]) AND game_id = id
      )
      UPDATE games SET version = version + 1, terms_version = version + 1
      WHERE id = ANY (${ids}::uuid[]) RETURNING id || ' ' || version AS hint`;
    await announce(
      queries,
      GAME_TOPIC,
      raised.map(({ hint }) => hint),
    );
    await alongside?.(queries);
    await announce(queries, OPEN_TABLES_TOPIC, ['']);
  });
}
