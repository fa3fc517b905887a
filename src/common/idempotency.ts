import { Refusal } from '../match/refusal.js';
import { inTransaction, type Queries } from '../db/database.js';
import { isDuplicate } from '../db/errors.js';
import { deleteKeysBefore, findKey, insertKey, type KeyRecord } from '../db/idempotency-keys.js';
import type { Context } from './context.js';
import { hashOf } from './secrets.js';

/** A day more than the week that is promised. */
const KEPT_MS = 8 * 24 * 3600 * 1000;
const PRUNE_EVERY_MS = 60_000;
const PRUNE_BATCH = 5000;

export interface KeyedRequest {
  readonly playerId: string;
  readonly key: string;
  readonly fingerprint: string;
}

/** A commit was undone because its key, or something else that must be unique, was there first. */
export class Duplicate extends Error {}

/** `request` is what makes two requests the same: the operation and its validated input. */
export function keyed(
  playerId: string,
  key: string | undefined,
  ...request: unknown[]
): KeyedRequest | null {
  return key === undefined ? null : { playerId, key, fingerprint: hashOf(JSON.stringify(request)) };
}

/** A key is stored in the commit it names, and looked up only when that commit does not happen. */
export class Idempotency {
  constructor(private readonly context: Context) {
    context.background.every(PRUNE_EVERY_MS, 'prune idempotency keys', () => this.prune());
  }

  recordOf(request: KeyedRequest, outcome: object): KeyRecord {
    return { ...request, outcome, createdAt: new Date(this.context.clock.now()) };
  }

  /** Runs `work` in a transaction, unless it has run for this key. Its outcome must be plain JSON. */
  async once<Outcome extends object>(
    request: KeyedRequest | null,
    work: (queries: Queries) => Promise<Outcome>,
  ): Promise<Outcome> {
    try {
      return await inTransaction(this.context.database, async (queries) => {
        const outcome = await work(queries);
        if (request) await insertKey(queries, this.recordOf(request, outcome));
        return outcome;
      });
    } catch (error) {
      return (await this.firstOutcome(request, error)) as Outcome;
    }
  }

  /** After a failed attempt: the outcome of the same request's first success, or else the failure. */
  async firstOutcome(request: KeyedRequest | null, failure: unknown): Promise<unknown> {
    const mayBeRetry =
      failure instanceof Refusal || failure instanceof Duplicate || isDuplicate(failure);
    if (request === null || !mayBeRetry) throw failure;

    const record = await findKey(this.context.database.queries, request.playerId, request.key);
    if (record?.fingerprint === request.fingerprint) return record.outcome;
    if (record === null || outranksReuse(failure)) throw failure;
    throw new Refusal(
      'idempotency_key_reused',
      'You used this idempotency key for a different request: make a new key for each one.',
    );
  }

  private async prune(): Promise<void> {
    const { database, clock, background } = this.context;
    const before = new Date(clock.now() - KEPT_MS);
    let deleted = PRUNE_BATCH;
    while (deleted === PRUNE_BATCH && !background.signal.aborted) {
      deleted = await deleteKeysBefore(database.queries, before, PRUNE_BATCH);
    }
  }
}

function outranksReuse(failure: unknown): boolean {
  return (
    failure instanceof Refusal &&
    ['invalid_request', 'not_found', 'not_seated'].includes(failure.code)
  );
}
