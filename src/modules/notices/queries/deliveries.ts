import { randomUUID } from 'node:crypto';
import type { Queries } from '../../../db/database.js';
import { deleteInBatches } from '../../../db/delete-in-batches.js';
import { Prisma, type Delivery as DeliveryRow } from '../../../db/generated/client.js';
import type { DeliveryType } from '../types.js';

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed', 'outdated'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export interface Delivery extends DeliveryRow {
  readonly type: DeliveryType;
  readonly status: DeliveryStatus;
}

export async function insertDelivery(
  queries: Queries,
  channelId: string,
  type: DeliveryType,
  at: Date,
): Promise<Delivery> {
  const data = { id: randomUUID(), channelId, type, at, dueAt: at };
  return (await queries.delivery.create({ data })) as Delivery;
}

/** One statement whether or not anyone has confirmed the address, so that timing does not reveal it. */
export async function insertRecoveries(queries: Queries, address: string, at: Date): Promise<void> {
  await queries.$executeRaw`
    INSERT INTO deliveries (id, channel_id, type, at, due_at)
    SELECT gen_random_uuid(), id, 'recovery', ${at}::timestamp, ${at}::timestamp FROM channels
    WHERE target = ${address} AND type = 'email' AND status IN ('active', 'unsubscribed')`;
}

/**
 * Newest first, reading a page of each channel at most. A reminder or a notice of chat shows only once
 * it has been tried.
 */
export function findDeliveries(
  queries: Queries,
  channelIds: string[],
  before: { at: Date; id: string },
  take: number,
): Promise<Delivery[]> {
  return queries.$queryRaw`
    SELECT id, channel_id AS "channelId", type, game_id AS "gameId", prompt_id AS "promptId", subject,
      at, due_at AS "dueAt", status, attempts, last_attempt_at AS "lastAttemptAt", error
    FROM unnest(${channelIds}::uuid[]) AS channel, LATERAL (
      SELECT * FROM deliveries
      WHERE channel_id = channel AND (at, id) < (${before.at}::timestamp, ${before.id}::uuid)
        AND (type NOT IN ('deadlineSoon', 'chat') OR last_attempt_at IS NOT NULL)
      -- Given a limit that it can see, the planner expects an average channel, and sorts all of it.
      ORDER BY at DESC, id DESC LIMIT (SELECT ${take}::int)
    ) AS newest
    ORDER BY at DESC, id DESC LIMIT ${take}`;
}

/**
 * A pending one goes too, unless it is spared or has been tried since. No future reminder goes, as
 * its `at` is its due time.
 */
export function deleteDeliveriesBefore(
  queries: Queries,
  time: Date,
  sparePending: boolean,
  stop: AbortSignal,
): Promise<void> {
  // Without the order, a table that has not been analysed yet is read whole.
  const isOld = Prisma.sql`at < ${time}
    AND (due_at IS NULL OR NOT ${sparePending}::boolean AND coalesce(last_attempt_at, at) < ${time})
    ORDER BY at`;
  return deleteInBatches(queries, 'deliveries', isOld, stop);
}

/** For a deleted channel. One that `saveChannel` has put back keeps its deliveries. */
export async function deleteDeliveriesOf(queries: Queries, id: string, stop: AbortSignal) {
  const isOrphan = Prisma.sql`channel_id = ${id}::uuid
    AND NOT EXISTS (SELECT FROM channels WHERE channels.id = ${id}::uuid)`;
  await deleteInBatches(queries, 'deliveries', isOrphan, stop);
  if (!stop.aborted) await queries.deletedChannel.deleteMany({ where: { id } });
}
