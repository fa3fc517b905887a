import { noticesOf } from '../causes.js';
import type { Commit } from '../../games/queries/append.js';
import { Prisma } from '../../../db/generated/client.js';

/** A statement for the append's WITH clause, for the games in `won`; null if there is nothing to add. */
export function noticesSql(commits: readonly Commit[]): Prisma.Sql | null {
  const rows = commits.flatMap(({ before, change: { match } }) =>
    noticesOf(before, match).map((notice) => ({ gameId: match.id, ...notice })),
  );
  if (rows.length === 0) return null;
  // OFFSET 0 keeps this to one probe of the index a row, where a join might scan every channel.
  return Prisma.sql`
    noticed AS (
      INSERT INTO deliveries (id, channel_id, type, game_id, prompt_id, at, due_at)
      SELECT gen_random_uuid(), channel_id, type, "gameId", "promptId", due, due
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS notice (
        "gameId" uuid, "playerId" uuid, type text, "promptId" text, at float8
      ), LATERAL (
        SELECT id AS channel_id, to_timestamp(at / 1000) AT TIME ZONE 'UTC' AS due FROM channels
        WHERE player_id = "playerId" AND status = 'active' AND notice.type = ANY (notices)
        OFFSET 0
      ) AS wanting
      WHERE "gameId" IN (SELECT id FROM won)
    )`;
}
