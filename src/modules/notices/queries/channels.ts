import type { Channel as ChannelRow } from '../../../db/generated/client.js';
import type { Queries } from '../../../db/database.js';
import { lockName } from '../../../db/lock.js';
import type { ChannelType, NoticeType } from '../types.js';

export const CHANNEL_STATUSES = ['active', 'unconfirmed', 'unsubscribed', 'gone'] as const;
export type ChannelStatus = (typeof CHANNEL_STATUSES)[number];

export interface Channel extends ChannelRow {
  readonly type: ChannelType;
  readonly notices: NoticeType[];
  readonly status: ChannelStatus;
}

/** With `tokenId`, only the channels that end with that token. */
export interface ChannelOwner {
  readonly playerId: string;
  readonly tokenId?: string;
}

/** Inserts it if it is new, or has been deleted since it was read. */
export async function saveChannel(queries: Queries, channel: Channel): Promise<void> {
  await queries.channel.upsert({ where: { id: channel.id }, create: channel, update: channel });
}

export async function findChannel(queries: Queries, id: string): Promise<Channel | null> {
  return (await queries.channel.findUnique({ where: { id } })) as Channel | null;
}

/** Oldest first. */
export async function findChannels(
  queries: Queries,
  owner: ChannelOwner,
  page?: { afterId: string | undefined; take: number },
): Promise<Channel[]> {
  return (await queries.channel.findMany({
    where: { ...owner, id: { gt: page?.afterId } },
    orderBy: { id: 'asc' },
    take: page?.take,
  })) as Channel[];
}

/** Locks a player's channels until the transaction ends, and returns them. */
export async function lockChannels(queries: Queries, playerId: string): Promise<Channel[]> {
  await lockName(queries, playerId);
  return findChannels(queries, { playerId });
}

/** Changes nothing if the channel has been deleted, or pointed elsewhere, since it was read. */
export async function updateChannel(
  queries: Queries,
  { id, target }: Channel,
  data: Partial<Omit<Channel, 'id' | 'playerId' | 'type'>>,
): Promise<void> {
  await queries.channel.updateMany({ where: { id, target }, data });
}

/** Only if it is `gone` still: its reader may have unsubscribed meanwhile. */
export async function reviveChannel(queries: Queries, { id, target }: Channel): Promise<void> {
  await queries.channel.updateMany({
    where: { id, target, status: 'gone' },
    data: { status: 'active' },
  });
}

/**
 * Stops mail to an address, for every player who has it. One without consent must not become
 * `gone`, as a test could then make it `active`.
 */
export async function markAddressGone(queries: Queries, address: string): Promise<void> {
  await queries.$executeRaw`
    UPDATE channels SET status = CASE status WHEN 'active' THEN 'gone' ELSE 'unconfirmed' END
    WHERE target = ${address} AND type = 'email' AND status IN ('active', 'unsubscribed')`;
}

/** Its deliveries are left for `deleteDeliveriesOf`, which the prune job calls. */
export async function deleteChannel(queries: Queries, id: string): Promise<void> {
  await queries.channel.deleteMany({ where: { id } });
}

/** Those whose deliveries are still to be deleted. */
export function findDeletedChannels(queries: Queries) {
  return queries.deletedChannel.findMany();
}
