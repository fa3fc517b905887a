import type { Queries } from '../../../db/database.js';
import type { Announcement } from '../../tournaments/index.js';

/** Queues a delivery to each channel that wants it. Its subject is the tournament's id. */
export async function queueTournamentNotices(
  queries: Queries,
  { type, tournamentId, playerIds }: Announcement,
  at: Date,
): Promise<void> {
  await queries.$executeRaw`
    INSERT INTO deliveries (id, channel_id, type, subject, at, due_at)
    SELECT gen_random_uuid(), id, ${type}::text, ${tournamentId}::text, ${at}::timestamp, ${at}::timestamp
    FROM channels
    WHERE player_id = ANY (${playerIds}::uuid[]) AND status = 'active' AND ${type} = ANY (notices)`;
}
