import { Prisma } from '../../../db/generated/client.js';
import type { CommitExtension } from '../../games/index.js';
import { noticesOf } from '../causes.js';

/** Queues a delivery to each channel that wants it, in the commit that causes the notice. */
export const outbox: CommitExtension = {
  columns: { playerId: 'uuid', type: 'text', promptId: 'text', subject: 'text', at: 'float8' },
  rowsFor: ({ before, change }) => noticesOf(before, change.match),
  // OFFSET 0 keeps this to one index look-up for each row, where a join might scan every channel.
  statement: (rows) => Prisma.sql`
    INSERT INTO deliveries (id, channel_id, type, game_id, prompt_id, subject, at, due_at)
    SELECT gen_random_uuid(), channel_id, type, "gameId", "promptId", subject, due, due
    FROM ${rows} AS notice, LATERAL (
      SELECT id AS channel_id, to_timestamp(at / 1000) AT TIME ZONE 'UTC' AS due FROM channels
      WHERE player_id = "playerId" AND status = 'active' AND notice.type = ANY (notices)
      OFFSET 0
    ) AS wanting`,
};
