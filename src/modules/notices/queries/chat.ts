import type { Queries } from '../../../db/database.js';
import type { NewMessage } from '../../chat/index.js';
import type { Claim } from './claims.js';

/** A player who leaves a notice of chat unread gets no other, for that game, within this time. */
const BURST_MS = 30 * 60_000;

/**
 * Queues a notice for each channel that has none waiting. One that is waiting will tell of this
 * message too: the lock keeps it from being claimed before the message commits.
 */
export async function queueChatNotices(queries: Queries, said: NewMessage): Promise<void> {
  const { gameId, authorId, number, playerIds, at } = said;
  await queries.$executeRaw`
    INSERT INTO deliveries (id, channel_id, type, game_id, subject, at, due_at)
    SELECT gen_random_uuid(), id, 'chat', ${gameId}::uuid, ${String(number)}::text,
      ${at}::timestamp, ${at}::timestamp
    FROM channels
    WHERE player_id = ANY (${playerIds}::uuid[]) AND player_id <> ${authorId}::uuid
      AND status = 'active' AND 'chat' = ANY (notices) AND NOT EXISTS (
        SELECT FROM deliveries
        WHERE channel_id = channels.id AND at BETWEEN ${burstStart(at)} AND ${at}
          AND type = 'chat' AND game_id = ${gameId}::uuid AND attempts = 0
        FOR SHARE SKIP LOCKED
      )`;
}

/** Whether the channel has had, or is about to have, a recent notice of a message past `readTo`. */
export async function isBurstAnnounced(
  queries: Queries,
  { channelId, gameId, subject, at }: Claim,
  readTo: number,
): Promise<boolean> {
  const recent = await queries.delivery.findMany({
    select: { subject: true },
    where: {
      channelId,
      at: { gte: burstStart(at), lte: at },
      type: 'chat',
      gameId,
      status: { in: ['pending', 'delivered'] },
    },
  });
  return recent.some(
    (one) => Number(one.subject) > readTo && Number(one.subject) < Number(subject),
  );
}

function burstStart(at: Date): Date {
  return new Date(at.getTime() - BURST_MS);
}
