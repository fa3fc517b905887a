import { MAX as LAST_ID } from 'uuid';
import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import { keyed } from '../../common/idempotency.js';
import { byFields, readPage, type PageRequest } from '../../common/pages.js';
import { hashOf } from '../../common/secrets.js';
import type { Queries } from '../../db/database.js';
import { rateLimited } from '../../http/limits.js';
import { requireAvailable } from './availability.js';
import { findChannels, type Channel, type ChannelOwner } from './queries/channels.js';
import { findDeliveries, insertDelivery, type Delivery } from './queries/deliveries.js';
import { spendAllowance, type Allowance } from './queries/mail-allowances.js';
import type { NoticeContext } from './settings.js';
import { isOfTournament } from './types.js';

const CONFIRMATIONS: Allowance = { burst: 5, everyMs: 6 * 3600 * 1000 };
const CLOCK_SKEW_MS = 60_000;

/** ISO 8601 has a year 0, which Postgres refuses. */
const time = z.iso.datetime().pipe(z.coerce.date<string>().min(new Date(0)));
const BY_TIME = byFields(z.object({ at: time, id: z.guid() }));

/** Lists a player's deliveries, and queues the tests and confirmations that they ask for. */
export class Deliveries {
  constructor(private readonly context: NoticeContext) {}

  async list(owner: ChannelOwner, { channelId, ...page }: PageRequest & { channelId?: string }) {
    const { queries } = this.context.database;
    const channels = await findChannels(queries, owner);
    const ids = (channelId ? [channelIn(channels, channelId)] : channels).map(({ id }) => id);
    // Starting from about now skips the reminders to come, which may be many.
    const top = { at: new Date(this.context.clock.now() + CLOCK_SKEW_MS), id: LAST_ID };
    return readPage(page, BY_TIME, async (before, take) =>
      (await findDeliveries(queries, ids, before ?? top, take)).map(showDelivery),
    );
  }

  send(owner: ChannelOwner, operation: 'sendTest' | 'sendConfirmation', id: string, key?: string) {
    const { idempotency, settings, clock } = this.context;
    return idempotency.once(keyed(owner.playerId, key, operation, id), async (queries) => {
      const channel = channelIn(await findChannels(queries, owner), id);
      requireAvailable(settings, channel.type);
      const queue = operation === 'sendTest' ? queueTest : queueConfirmation;
      return showDelivery(await queue(queries, channel, clock.now()));
    });
  }
}

export function channelIn(channels: readonly Channel[], id: string): Channel {
  const channel = channels.find((candidate) => candidate.id === id);
  if (!channel) throw new Refusal('not_found', 'You have no channel with that id.');
  return channel;
}

/** Only the link in a confirmation email changes this. */
export function awaitsConsent({ status }: Channel): boolean {
  return status === 'unconfirmed' || status === 'unsubscribed';
}

function queueTest(queries: Queries, channel: Channel, now: number) {
  if (awaitsConsent(channel)) {
    throw new Refusal('wrong_status', `This address is ${channel.status}: confirm it first.`);
  }
  return insertDelivery(queries, channel.id, 'test', new Date(now));
}

/** Limited per mailbox, whoever asks, even with RATE_LIMIT off. */
export async function queueConfirmation(queries: Queries, channel: Channel, now: number) {
  if (!awaitsConsent(channel)) {
    throw new Refusal('wrong_status', 'This channel has nothing to confirm.');
  }
  const key = hashOf(`confirmation ${mailboxOf(channel.target)}`);
  const waitMs = await spendAllowance(queries, key, CONFIRMATIONS, now);
  if (waitMs > 0) throw rateLimited('confirmations were sent to this address', waitMs);
  return insertDelivery(queries, channel.id, 'confirmation', new Date(now));
}

/** Many providers ignore dots and a +tag, so those spellings count as one. */
function mailboxOf(address: string): string {
  return address.replace(/\+.*(?=@)|\.(?=.*@)/g, '');
}

function showDelivery(delivery: Delivery) {
  const { id, channelId, type, gameId, status, attempts, error } = delivery;
  return {
    id,
    channelId,
    type,
    gameId,
    tournamentId: isOfTournament(type) ? delivery.subject : null,
    at: delivery.at.toISOString(),
    status,
    attempts,
    lastAttemptAt: delivery.lastAttemptAt?.toISOString() ?? null,
    nextAttemptAt: delivery.dueAt?.toISOString() ?? null,
    error,
  };
}
