import { NIL } from 'uuid';
import type { Queries } from '../../../db/database.js';
import { isoTime } from '../../../match/view.js';
import type { PackedEvents } from '../packed-events.js';

export interface PackedPart extends PackedEvents {
  readonly gameId: string;
  /** The game's, when its log was read. */
  readonly version: number;
  readonly lastSeq: number;
  readonly creatorId: string | null;
}

/** The games that ended by then and still have rows in `events`, oldest first, in batches. */
export async function* unpackedGames(
  queries: Queries,
  endedBy: number,
  take: number,
): AsyncGenerator<string[]> {
  let after: { id: string; at: string } | undefined = { id: NIL, at: '-infinity' };
  while (after) {
    const endings: { id: string; at: string }[] = await queries.$queryRaw`
      SELECT game_id AS id, to_json(at) #>> '{}' AS at FROM events
      WHERE type IN ('gameFinished', 'gameCancelled') AND at <= ${isoTime(endedBy)}::text::timestamp
        AND (at, game_id) > (${after.at}::text::timestamp, ${after.id}::uuid)
      ORDER BY events.at, game_id LIMIT ${take}`;
    if (endings.length > 0) yield endings.map(({ id }) => id);
    after = endings[take - 1];
  }
}

/**
 * Stores one part of each game in place of its rows, in one statement. A part is left out unless it
 * begins with the game's first row, and the game is as it was read and is not being changed.
 */
export async function replaceRows(queries: Queries, parts: readonly PackedPart[]): Promise<void> {
  await queries.$executeRaw`
    WITH locked AS (
      SELECT part.* FROM json_to_recordset(${JSON.stringify(parts)}::json) AS part (
        "gameId" uuid, version int, "firstSeq" int, "lastSeq" int, "creatorId" uuid, terms json, base64 text
      )
      JOIN games ON id = "gameId" AND games.version = part.version
      WHERE id = ANY (${parts.map(({ gameId }) => gameId)}::uuid[])
        AND "firstSeq" = (SELECT min(seq) FROM events WHERE game_id = "gameId")
      FOR NO KEY UPDATE OF games SKIP LOCKED
    ),
    packed AS (
      INSERT INTO packed_logs (game_id, first_seq, last_seq, creator_id, terms, events)
      SELECT "gameId", "firstSeq", "lastSeq", "creatorId", terms, decode(base64, 'base64') FROM locked
      ON CONFLICT DO NOTHING RETURNING game_id, last_seq
    )
    DELETE FROM events WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM packed, LATERAL (
        SELECT ctid FROM events WHERE game_id = packed.game_id AND seq <= last_seq OFFSET 0
      ) AS replaced
    ))`;
}
