import type { Job } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import { inTransaction } from '../../db/database.js';
import { DatabaseUnavailable } from '../../db/errors.js';
import { DeliveryFailure } from './delivery-failure.js';
import type { DeliverySender } from './delivery-sender.js';
import { findChannel, updateChannel, type Channel } from './queries/channels.js';
import { claimDeliveries, dropClaim, releaseClaim, type Claim } from './queries/deliveries.js';
import { nextAttempt, quietUntil } from './retries.js';

/** After finding work it looks again soon, then less and less often. */
const BUSY_POLL_MS = 25;
const IDLE_POLL_MS = 500;
const ATTEMPT_MS = 15_000;
const LEASE_MS = 2 * ATTEMPT_MS;
const STOP_GRACE_MS = 2000;
/** Concurrent attempts on one node. Email has a lower limit, as it all goes through one server. */
const AT_ONCE = { http: 256, email: 8 };

/**
 * Delivers what is due in the outbox. Every node runs one; a lease keeps two from sending the same
 * thing, and hands a crashed node's work to the next. Each channel gets one attempt at a time.
 */
export class DeliveryWorker implements Job {
  readonly name = 'look for notices to send';
  readonly everyMs = BUSY_POLL_MS;
  /** By channel. */
  private readonly inFlight = new Map<string, { claim: Claim; ending: AbortController }>();
  private pollMs = BUSY_POLL_MS;
  /** Ends the pause that follows the current poll. */
  private wake: () => void = () => undefined;

  constructor(
    private readonly context: Context,
    private readonly sender: DeliverySender,
  ) {
    context.background.signal.addEventListener('abort', () => this.stop());
  }

  /** Polls until it finds nothing to do, and returns after a pause. */
  async run(): Promise<void> {
    const { signal } = this.context.background;
    let again = true;
    while (again && !signal.aborted) {
      const woken = new Promise<boolean>((resolve) => (this.wake = () => resolve(true)));
      let found = false;
      try {
        found = await this.claimAndSend();
      } finally {
        this.pollMs = found ? BUSY_POLL_MS : Math.min(this.pollMs * 2, IDLE_POLL_MS);
        again = found || (await orAfter(this.pollMs - BUSY_POLL_MS, woken));
      }
    }
  }

  private async claimAndSend(): Promise<boolean> {
    const { database, clock, background } = this.context;
    const claims = Array.from(this.inFlight.values(), ({ claim }) => claim);
    const emails = claims.filter(({ channel }) => channel.type === 'email').length;
    const now = clock.now();
    const won = await claimDeliveries(database.queries, new Date(now), new Date(now + LEASE_MS), {
      email: AT_ONCE.email - emails,
      http: AT_ONCE.http - (claims.length - emails),
      busy: [...this.inFlight.keys()],
    });
    for (const claim of won) {
      if (background.signal.aborted) await this.returnClaim(claim);
      else background.run('deliver a notice', () => this.deliver(claim));
    }
    return won.length > 0;
  }

  private async deliver(claim: Claim): Promise<void> {
    const { queries } = this.context.database;
    const ending = new AbortController();
    const timer = setTimeout(() => ending.abort(), ATTEMPT_MS);
    this.inFlight.set(claim.channel.id, { claim, ending });
    try {
      const channel = await findChannel(queries, claim.channel.id);
      await (channel ? this.attempt(claim, channel, ending.signal) : dropClaim(queries, claim));
    } finally {
      clearTimeout(timer);
      this.inFlight.delete(claim.channel.id);
      this.wake();
    }
  }

  private async attempt(claim: Claim, channel: Channel, signal: AbortSignal): Promise<void> {
    const { database, background } = this.context;
    let sent: boolean;
    try {
      sent = await this.sender.send(claim, channel, signal);
    } catch (error) {
      if (error instanceof DatabaseUnavailable) throw error;
      if (signal.aborted && background.signal.aborted) return this.returnClaim(claim);
      return this.recordFailure(claim, channel, this.failureOf(error, claim, signal));
    }
    return sent ? this.recordSuccess(claim, channel) : dropClaim(database.queries, claim);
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
    if (channel.status === 'gone') {
      await updateChannel(database.queries, channel, { status: 'active' });
    }
    await releaseClaim(database.queries, claim, {
      status: 'delivered',
      dueAt: null,
      lastAttemptAt: new Date(clock.now()),
      error: null,
    });
  }

  private async recordFailure(
    claim: Claim,
    channel: Channel,
    failure: DeliveryFailure,
  ): Promise<void> {
    const { database, clock, log } = this.context;
    const { advice, message: error } = failure;
    const now = clock.now();
    const dueAt = nextAttempt(claim, advice, now);
    const quiet = quietUntil(advice, now);
    log.debug({ deliveryId: claim.id, attempts: claim.attempts, error }, 'A notice was not taken');
    await inTransaction(database, async (queries) => {
      if (advice.verdict === 'gone') await updateChannel(queries, channel, { status: 'gone' });
      else if (quiet) await updateChannel(queries, channel, { quietUntil: quiet });
      const status = dueAt ? 'pending' : 'failed';
      await releaseClaim(queries, claim, { status, dueAt, lastAttemptAt: new Date(now), error });
    });
  }

  /** So that the next node need not wait for the lease to run out. */
  private returnClaim(claim: Claim): Promise<void> {
    const { database, clock } = this.context;
    const dueAt = new Date(clock.now());
    return releaseClaim(database.queries, claim, { dueAt, attempts: claim.attempts - 1 });
  }

  /** Attempts in flight get a moment to finish, as cutting one off may mean sending it twice. */
  private stop(): void {
    this.wake();
    setTimeout(() => {
      for (const { ending } of this.inFlight.values()) ending.abort();
      this.sender.close();
    }, STOP_GRACE_MS).unref();
  }
}

/** False if `ms` pass first. */
async function orAfter(ms: number, woken: Promise<boolean>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const rested = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, ms, false)));
  return Promise.race([woken, rested]).finally(() => clearTimeout(timer));
}
