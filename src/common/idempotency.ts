import { z } from 'zod';
import { Refusal } from '../base/refusal.js';
import { inTransaction, type Database, type Queries } from '../db/database.js';
import { UniqueViolation } from '../db/errors.js';
import {
  deleteKeysBefore,
  findKey,
  findKeysOf,
  insertKey,
  type KeyRecord,
} from '../db/idempotency-keys.js';
import type { Job } from './background.js';
import type { Clock } from './clock.js';
import { byField, readPage, type PageRequest } from './pages.js';
import { hashOf, randomSecret, repeatableSecret } from './secrets.js';

/** A day more than the week that is promised. */
const KEPT_MS = 8 * 24 * 3600 * 1000;
const PRUNE_EVERY_MS = 60_000;

/** The player who asks for a change, and the idempotency key that they sent with it. */
export interface Requester {
  readonly playerId: string;
  readonly key?: string;
}

export interface KeyedRequest {
  readonly playerId: string;
  readonly key: string;
  readonly fingerprint: string;
}

/** `request` is what makes two requests the same: the operation and its validated input. */
export function keyed(
  playerId: string,
  key: string | undefined,
  ...request: unknown[]
): KeyedRequest | null {
  return key === undefined ? null : { playerId, key, fingerprint: hashOf(JSON.stringify(request)) };
}

/**
 * A key is inserted in the same commit as its request's change. A retry is first attempted like any
 * request, and only when that is refused, or finds its key taken, is its first result looked up.
 */
export class Idempotency {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  recordOf({ playerId, key, fingerprint }: KeyedRequest, result: object): KeyRecord {
    return { playerId, key, fingerprint, outcome: result, createdAt: new Date(this.clock.now()) };
  }

  /** Runs `work` in a transaction, unless it has run for this key. Its result must be plain JSON. */
  async once<Result extends object>(
    request: KeyedRequest | null,
    work: (queries: Queries) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await inTransaction(this.database, async (queries) => {
        const result = await work(queries);
        if (request) await insertKey(queries, this.recordOf(request, result));
        return result;
      });
    } catch (error) {
      return (await this.firstResult(request, error)) as Result;
    }
  }

  /** As `once`, for work that makes its own commits. It must be safe to run again if cut short. */
  async onceInSteps<Result extends object>(
    request: KeyedRequest | null,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (request && (await findKey(this.database.queries, request.playerId, request.key))) {
      return (await this.firstResult(request, new UniqueViolation('The key is taken'))) as Result;
    }
    const result = await work();
    return this.once(request, () => Promise.resolve(result));
  }

  /**
   * As `once`, for work that issues a secret. A retry gets the same one, though it is never stored:
   * only a nonce is, from which the caller's token derives it.
   */
  async onceWithSecret<Result extends object>(
    request: KeyedRequest | null,
    callerToken: string,
    work: (queries: Queries, secret: string) => Promise<Result>,
  ) {
    const { nonce, ...result } = await this.once(request, async (queries) => {
      const nonce = randomSecret();
      return { ...(await work(queries, repeatableSecret(callerToken, nonce))), nonce };
    });
    return { ...result, secret: repeatableSecret(callerToken, nonce) };
  }

  /** Returns the first result if the failed request was a retry. Otherwise throws. */
  async firstResult(request: KeyedRequest | null, failure: unknown): Promise<unknown> {
    const mayBeRetry = failure instanceof Refusal || failure instanceof UniqueViolation;
    if (request === null || !mayBeRetry) throw failure;

    const record = await findKey(this.database.queries, request.playerId, request.key);
    if (record?.fingerprint === request.fingerprint) return record.outcome;
    if (record === null || isCheckedBeforeKey(failure)) throw failure;
    throw new Refusal(
      'idempotency_key_reused',
      'You used this idempotency key for a different request: make a new key for each one.',
    );
  }

  keysOf(playerId: string, page: PageRequest) {
    return readPage(page, byField('key', z.string()), async (after, take) => {
      const rows = await findKeysOf(this.database.queries, playerId, after, take);
      return rows.map(({ key, createdAt }) => ({ key, createdAt: createdAt.toISOString() }));
    });
  }

  pruneJob(stop: AbortSignal): Job {
    return {
      name: 'prune idempotency keys',
      everyMs: PRUNE_EVERY_MS,
      run: () =>
        deleteKeysBefore(this.database.queries, new Date(this.clock.now() - KEPT_MS), stop),
    };
  }
}

/** The API promises that these are checked before the key is. */
function isCheckedBeforeKey(failure: unknown): boolean {
  return (
    failure instanceof Refusal &&
    ['invalid_request', 'not_found', 'not_seated'].includes(failure.code)
  );
}
