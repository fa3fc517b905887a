import { randomUUID } from 'node:crypto';
import type { Queries } from '../../../db/database.js';
import { NOTICE_TYPES } from '../causes.js';
import type { Channel } from './channels.js';

export const DELIVERY_TYPES = [...NOTICE_TYPES, 'test', 'confirmation', 'recovery'] as const;
export type DeliveryType = (typeof DELIVERY_TYPES)[number];

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed', 'outdated'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** The most due rows that one claim sorts, so that a backlog cannot slow it. */
const CLAIM_WINDOW = 1000;

export interface Delivery {
  readonly id: string;
  readonly channelId: string;
  readonly type: DeliveryType;
  readonly gameId: string | null;
  readonly promptId: string | null;
  readonly at: Date;
  readonly dueAt: Date | null;
  readonly status: DeliveryStatus;
  readonly attempts: number;
  readonly lastAttemptAt: Date | null;
  readonly error: string | null;
}

/** A delivery that this node alone may attempt, until its lease ends. */
export interface Claim extends Pick<
  Delivery,
  'id' | 'type' | 'gameId' | 'promptId' | 'at' | 'attempts'
> {
  readonly channel: Pick<Channel, 'id' | 'type'>;
}

export interface Room {
  readonly email: number;
  readonly http: number;
  /** The channels that are being sent to already. */
  readonly busy: readonly string[];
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

/** Leases the oldest due delivery of each channel, as far as there is room. */
export function claimDeliveries(
  queries: Queries,
  now: Date,
  leaseEnd: Date,
  { email, http, busy }: Room,
): Promise<Claim[]> {
  return queries.$queryRaw<Claim[]>`
    WITH due AS (
      SELECT deliveries.id, deliveries.type, channel_id, due_at, channels.type AS channel_type,
        CASE channels.type WHEN 'email' THEN ${email}::int ELSE ${http}::int END AS room
      FROM deliveries JOIN channels ON channels.id = channel_id
      WHERE due_at <= ${now} AND channel_id <> ALL (${busy}::uuid[])
        AND (quiet_until IS NULL OR quiet_until <= ${now})
    ),
    heads AS (
      -- By name, gameStarted goes before the yourTurn of the same commit.
      SELECT DISTINCT ON (channel_id) *
      FROM (SELECT * FROM due WHERE room > 0 ORDER BY due_at LIMIT ${CLAIM_WINDOW}) AS oldest
      ORDER BY channel_id, due_at, type
    ),
    queued AS (
      SELECT *, row_number() OVER (PARTITION BY channel_type = 'email' ORDER BY due_at) AS place
      FROM heads
    ),
    locked AS (
      SELECT id, channel_type FROM deliveries JOIN queued USING (id)
      WHERE place <= room AND deliveries.due_at <= ${now}
      FOR UPDATE OF deliveries SKIP LOCKED
    )
    UPDATE deliveries SET due_at = ${leaseEnd}, attempts = attempts + 1
    FROM locked WHERE deliveries.id = locked.id
    RETURNING deliveries.id, type, game_id AS "gameId", prompt_id AS "promptId", at, attempts,
      json_build_object('id', channel_id, 'type', channel_type) AS channel`;
}

/** Changes nothing if the lease ran out and another node took over. */
export async function releaseClaim(
  queries: Queries,
  { id, attempts }: Claim,
  data: Partial<Pick<Delivery, 'status' | 'dueAt' | 'attempts' | 'lastAttemptAt' | 'error'>>,
): Promise<void> {
  await queries.delivery.updateMany({ where: { id, attempts }, data });
}

/** For a delivery that is no longer needed. If it was never tried, it leaves no record. */
export async function dropClaim(queries: Queries, claim: Claim): Promise<void> {
  const { id, attempts } = claim;
  if (attempts === 1) await queries.delivery.deleteMany({ where: { id, attempts } });
  else
    await releaseClaim(queries, claim, { status: 'outdated', dueAt: null, attempts: attempts - 1 });
}

/** Newest first. A reminder shows only once it has been tried. */
export async function findDeliveries(
  queries: Queries,
  channelIds: string[],
  before: { at: Date; id: string } | undefined,
  take: number,
): Promise<Delivery[]> {
  return (await queries.delivery.findMany({
    where: {
      channelId: { in: channelIds },
      NOT: { type: 'deadlineSoon', lastAttemptAt: null },
      ...(before && { OR: [{ at: { lt: before.at } }, { at: before.at, id: { lt: before.id } }] }),
    },
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    take,
  })) as Delivery[];
}

/** Returns how many. Pending ones go too, but no future reminder, as its `at` is its due time. */
export function deleteDeliveriesBefore(
  queries: Queries,
  time: Date,
  limit: number,
): Promise<number> {
  return queries.$executeRaw`
    DELETE FROM deliveries WHERE id = ANY (ARRAY(
      SELECT id FROM deliveries WHERE at < ${time} LIMIT ${limit} FOR UPDATE SKIP LOCKED
    ))`;
}
