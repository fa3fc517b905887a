import type { Queries } from '../../../db/database.js';
import { Prisma } from '../../../db/generated/client.js';
import type { Channel } from './channels.js';
import type { Delivery } from './deliveries.js';

/** With more due rows than this, it is quicker to ask each channel than to read them. */
const BACKLOG = 1000;

export type DueChannel = Pick<Channel, 'id' | 'playerId' | 'type'>;

/** A delivery that this node alone may attempt, until its lease ends. */
export type Claim = Pick<
  Delivery,
  'id' | 'channelId' | 'type' | 'gameId' | 'promptId' | 'subject' | 'at' | 'attempts'
>;

/**
 * Joins each row of `channels` to its next delivery, as `head`. Sorting by type puts gameStarted
 * before the yourTurn of the same commit. `>=` in place of `=` keeps the planner on the channel's
 * index, and off the index of everyone's due times.
 */
const HEAD = Prisma.sql`LATERAL (
  SELECT id, channel_id, due_at FROM deliveries WHERE channel_id >= channels.id
  ORDER BY channel_id, due_at, type LIMIT 1
) AS head ON head.channel_id = channels.id`;

/** Every channel that has something to send, longest waiting first. No backlog can hide or slow it. */
export async function findDueChannels(queries: Queries, now: Date): Promise<DueChannel[]> {
  const due = Prisma.sql`
    SELECT channel_id, due_at FROM deliveries WHERE due_at <= ${now} ORDER BY due_at LIMIT ${BACKLOG}`;
  const [{ count }] = await queries.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM (${due}) AS due`;
  if (count === 0) return [];
  const waiting = count < BACKLOG ? Prisma.sql`(${due}) AS head ON channel_id = id` : HEAD;
  return queries.$queryRaw`
    SELECT channels.id, player_id AS "playerId", type FROM channels JOIN ${waiting}
    WHERE due_at <= ${now} AND (quiet_until IS NULL OR quiet_until <= ${now})
    GROUP BY channels.id ORDER BY min(due_at)`;
}

/** Leases the oldest due delivery of each channel, unless another node has just taken it. */
export function claimDeliveries(
  queries: Queries,
  channelIds: readonly string[],
  now: Date,
  leaseEnd: Date,
): Promise<Claim[]> {
  return queries.$queryRaw`
    UPDATE deliveries SET due_at = ${leaseEnd}, attempts = attempts + 1
    WHERE id = ANY (ARRAY(
      SELECT id FROM deliveries WHERE due_at <= ${now} AND id = ANY (ARRAY(
        SELECT head.id FROM channels JOIN ${HEAD}
        WHERE channels.id = ANY (${channelIds}::uuid[])
          AND (quiet_until IS NULL OR quiet_until <= ${now})
      ))
      FOR UPDATE SKIP LOCKED
    ))
    RETURNING id, channel_id AS "channelId", type, game_id AS "gameId", prompt_id AS "promptId",
      subject, at, attempts`;
}

/** Changes nothing if the lease ran out and another node took over. */
export async function updateClaim(
  queries: Queries,
  { id, attempts }: Claim,
  data: Partial<Omit<Delivery, 'id' | 'channelId' | 'type'>>,
): Promise<void> {
  await queries.delivery.updateMany({ where: { id, attempts }, data });
}

/** For a delivery that is no longer needed. If it was never tried, it leaves no record. */
export async function dropClaim(queries: Queries, claim: Claim): Promise<void> {
  const { id, attempts } = claim;
  if (attempts === 1) await queries.delivery.deleteMany({ where: { id, attempts } });
  else
    await updateClaim(queries, claim, { status: 'outdated', dueAt: null, attempts: attempts - 1 });
}
