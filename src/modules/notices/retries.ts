import { range, sum } from '../../base/lists.js';
import type { DeliveryFailure } from './delivery-failure.js';
import type { Claim } from './queries/claims.js';
import type { DeliveryType } from './types.js';

const HOUR_MS = 3600 * 1000;
const FIRST_WAIT_MS = 2000;
const GROWTH = 4;
const LONGEST_WAIT_MS = 4 * HOUR_MS;
const JITTER = 0.2;
const LONGEST_QUIET_MS = 24 * HOUR_MS;

const TRIED_FOR_MS = 72 * HOUR_MS;
/** Someone is waiting for these, so a late one is of no use. */
const BRIEFLY_TRIED: readonly DeliveryType[] = ['test', 'recovery'];
const BRIEFLY_MS = HOUR_MS / 4;

/** They take about an hour. Many a notice is out of date long before it would be given up. */
export const ATTEMPTS_BEFORE_FAILING = 7;

/** Until when the receiver asked to be left alone, if it did. */
export function quietUntil({ retryAfterMs }: DeliveryFailure['advice'], now: number): Date | null {
  if (retryAfterMs === undefined) return null;
  return new Date(now + Math.ceil(Math.min(retryAfterMs, LONGEST_QUIET_MS)));
}

/** When to try again after a failure, or null to give up. */
export function nextAttempt(
  { type, at, attempts }: Pick<Claim, 'type' | 'at' | 'attempts'>,
  advice: DeliveryFailure['advice'],
  now: number,
): Date | null {
  if (advice.verdict) return null;
  const quiet = quietUntil(advice, now)?.getTime() ?? now;
  const backedOff = now + Math.round(waitAfter(attempts) * (1 + JITTER * Math.random()));
  const next = Math.max(backedOff, quiet);
  // Time in which the server was stopped does not count: only what these attempts can have taken.
  const tried = Math.min(next - at.getTime(), longestSpan(attempts) + quiet - now);
  return tried > (BRIEFLY_TRIED.includes(type) ? BRIEFLY_MS : TRIED_FOR_MS) ? null : new Date(next);
}

function waitAfter(attempt: number): number {
  return Math.min(FIRST_WAIT_MS * GROWTH ** (attempt - 1), LONGEST_WAIT_MS);
}

function longestSpan(attempts: number): number {
  return sum(range(1, attempts).map(waitAfter)) * (1 + JITTER);
}
