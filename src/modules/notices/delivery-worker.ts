import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import { inTransaction, type Queries } from '../../db/database.js';
import { DatabaseUnavailable } from '../../db/errors.js';
import { earliestDueIn } from '../../db/next-due.js';
import { DeliveryFailure } from './delivery-failure.js';
import type { DeliverySender, SendResult } from './delivery-sender.js';
import { DeliverySlots } from './delivery-slots.js';
import {
  deleteChannel,
  findChannel,
  markAddressGone,
  reviveChannel,
  updateChannel,
  type Channel,
} from './queries/channels.js';
import {
  claimDeliveries,
  dropClaim,
  findDueChannels,
  updateClaim,
  type Claim,
  type DueChannel,
} from './queries/claims.js';
import { hasExpired } from './queries/tokens.js';
import { ATTEMPTS_BEFORE_FAILING, nextAttempt, quietUntil } from './retries.js';

/** After finding work it looks again at once, and then less and less often. */
const BUSY_POLL_MS = 25;
const IDLE_POLL_MS = 500;
const ATTEMPT_MS = 15_000;
const LEASE_MS = 2 * ATTEMPT_MS;
const AFTER_OUTAGE_MS = 1000;
const STOP_GRACE_MS = 2000;
/** So that a burst of attempts cannot take the whole pool of database connections for long. */
const CLAIMS_AT_ONCE = 64;
/** Its 40 slots then keep under Discord's global limit of 50 requests a second. */
const DISCORD_SLOT_MS = 1000;

/**
 * Delivers what is due in the outbox. Every node runs one; a lease keeps two from sending the same
 * thing, and hands a crashed node's work to the next.
 */
export class DeliveryWorker implements Job {
  readonly name = 'look for notices to send';
  everyMs = 0;
  readonly nextDue = earliestDueIn('deliveries');
  private readonly slots = new DeliverySlots();
  private readonly inFlight = new Set<AbortController>();

  constructor(
    private readonly context: Context,
    private readonly sender: DeliverySender,
  ) {
    context.background.signal.addEventListener('abort', () => this.stop());
  }

  /** Polls until it finds nothing to do, and returns after a pause. */
  async run(): Promise<void> {
    this.everyMs = Math.min(2 * this.everyMs || BUSY_POLL_MS, IDLE_POLL_MS);
    if (await this.claimAndSend()) this.everyMs = 0;
  }

  private async claimAndSend(): Promise<boolean> {
    const { database, clock, background } = this.context;
    const due = await findDueChannels(database.queries, new Date(clock.now()));
    const channels = this.slots.take(due, CLAIMS_AT_ONCE);
    if (channels.length === 0) return false;

    const now = new Date(clock.now());
    const leaseEnd = new Date(now.getTime() + LEASE_MS);
    const ids = channels.map(({ id }) => id);
    const claims = await claimDeliveries(database.queries, ids, now, leaseEnd).catch(
      (error: unknown) => {
        for (const id of ids) this.slots.release(id);
        throw error;
      },
    );
    for (const channel of channels) {
      const claim = claims.find(({ channelId }) => channelId === channel.id);
      if (!claim) this.slots.release(channel.id);
      else if (background.signal.aborted) await this.returnClaim(claim);
      else background.run('deliver a notice', () => this.deliver(claim, channel));
    }
    return claims.length > 0;
  }

  private async deliver(claim: Claim, { id, type }: DueChannel): Promise<void> {
    const { queries } = this.context.database;
    const ending = new AbortController();
    const timer = setTimeout(() => ending.abort(), ATTEMPT_MS);
    const began = performance.now();
    this.inFlight.add(ending);
    let tried = false;
    try {
      const channel = await findChannel(queries, id);
      const now = new Date(this.context.clock.now());
      const isLive = channel && !(await hasExpired(queries, channel.tokenId, now));
      if (isLive) tried = await this.attempt(claim, channel, ending.signal);
      else await dropClaim(queries, claim);
    } finally {
      clearTimeout(timer);
      this.inFlight.delete(ending);
      const tookMs = performance.now() - began;
      if (tried && type === 'discord') await sleep(Math.max(0, DISCORD_SLOT_MS - tookMs));
      this.slots.release(id, tried ? tookMs : undefined);
      this.context.background.wake(this);
    }
  }

  /** Returns whether the receiver was tried. */
  private async attempt(claim: Claim, channel: Channel, signal: AbortSignal): Promise<boolean> {
    const { database, background, clock } = this.context;
    let result: SendResult;
    try {
      result = await this.sender.send(claim, channel, signal);
    } catch (error) {
      if (error instanceof DatabaseUnavailable) {
        // An outage is not the receiver's fault, so this attempt does not count.
        const handBack = () => this.returnClaim(claim, new Date(clock.now() + AFTER_OUTAGE_MS));
        background.runUntilAvailable('hand a notice back', handBack);
        return false;
      }
      const failure = this.failureOf(error, claim, signal);
      if (signal.aborted && background.signal.aborted) await this.returnClaim(claim);
      else await this.recordFailure(claim, channel, failure);
      return !failure.advice.untried;
    }
    if (result === 'sent') await this.recordSuccess(claim, channel);
    else if (result === 'outdated') await dropClaim(database.queries, claim);
    else await this.returnClaim(claim, result);
    return result === 'sent';
  }

  private failureOf(error: unknown, { id }: Claim, signal: AbortSignal): DeliveryFailure {
    if (signal.aborted)
      return new DeliveryFailure(`There was no answer in ${ATTEMPT_MS / 1000} s.`);
    if (error instanceof DeliveryFailure) return error;
    this.context.log.error({ err: error, deliveryId: id }, 'Failed to write a notice');
    return new DeliveryFailure('The server failed to write it.');
  }

  private async recordSuccess(claim: Claim, channel: Channel): Promise<void> {
    const { database, clock } = this.context;
    if (channel.status === 'gone') await reviveChannel(database.queries, channel);
    if (channel.failure !== null) await updateChannel(database.queries, channel, { failure: null });
    await updateClaim(database.queries, claim, {
      status: 'delivered',
      dueAt: null,
      lastAttemptAt: new Date(clock.now()),
      error: null,
    });
  }

  private async recordFailure(claim: Claim, channel: Channel, failure: DeliveryFailure) {
    const { database, clock, log } = this.context;
    const { advice, message: error } = failure;
    const now = clock.now();
    const dueAt = nextAttempt(claim, advice, now);
    const quiet = quietUntil(advice, now);
    log.debug({ deliveryId: claim.id, attempts: claim.attempts, error }, 'A notice was not taken');
    await inTransaction(database, async (queries) => {
      if (advice.verdict === 'gone') await markGone(queries, channel);
      else if (quiet) await updateChannel(queries, channel, { quietUntil: quiet });
      const isFailing = !advice.untried && (!dueAt || claim.attempts >= ATTEMPTS_BEFORE_FAILING);
      if (isFailing) await updateChannel(queries, channel, { failure: error });
      const status = dueAt ? 'pending' : 'failed';
      const attempt = advice.untried
        ? { attempts: claim.attempts - 1 }
        : { lastAttemptAt: new Date(now) };
      await updateClaim(queries, claim, { status, dueAt, error, ...attempt });
    });
  }

  /** Hands it back untried, so that the next node need not wait for the lease to run out. */
  private returnClaim(claim: Claim, dueAt = new Date(this.context.clock.now())): Promise<void> {
    const { queries } = this.context.database;
    return updateClaim(queries, claim, { dueAt, attempts: claim.attempts - 1 });
  }

  /** Attempts in flight get a moment to finish, as cutting one off may mean sending it twice. */
  private stop(): void {
    setTimeout(() => {
      for (const ending of this.inFlight) ending.abort();
      this.sender.close();
    }, STOP_GRACE_MS).unref();
  }
}

function markGone(queries: Queries, channel: Channel): Promise<void> {
  // An ended subscription never comes back.
  if (channel.type === 'push') return deleteChannel(queries, channel.id);
  return channel.type === 'email'
    ? markAddressGone(queries, channel.target)
    : updateChannel(queries, channel, { status: 'gone' });
}
