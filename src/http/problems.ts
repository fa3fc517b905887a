import { STATUS_CODES } from 'node:http';
import type { FastifyBaseLogger } from 'fastify';
import { Refusal, type RefusalCode, type RefusalFacts } from '../base/refusal.js';
import { DatabaseBusy, DatabaseUnavailable } from '../db/errors.js';

export const PROBLEM_TYPE = 'application/problem+json';

export type ProblemCode = RefusalCode | 'internal';

export const STATUS_OF: Readonly<Record<ProblemCode, number>> = {
  invalid_request: 400,
  unauthenticated: 401,
  not_seated: 403,
  forbidden: 403,
  insufficient_scope: 403,
  suspended: 403,
  not_found: 404,
  method_not_allowed: 405,
  not_your_turn: 409,
  stale_prompt: 409,
  stale_pause: 409,
  game_full: 409,
  wrong_status: 409,
  name_taken: 409,
  limit_reached: 409,
  too_large: 413,
  illegal_action: 422,
  idempotency_key_reused: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
};

export interface Problem extends RefusalFacts {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: ProblemCode;
  readonly detail: string;
  readonly requestId: string;
}

export function problemOf(
  code: ProblemCode,
  detail: string,
  requestId: string,
  facts: RefusalFacts = {},
): Problem {
  const status = STATUS_OF[code];
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? '',
    status,
    code,
    detail,
    requestId,
    ...facts,
  };
}

/** Logs a failure and words it for the client. A refusal's detail may name cards, so is not logged. */
export function problemForFailure(
  error: unknown,
  requestId: string,
  log: FastifyBaseLogger,
  operation: string,
): Problem {
  const refusal = error instanceof DatabaseUnavailable ? unavailable(error) : error;
  if (refusal instanceof Refusal) {
    const cause = error instanceof DatabaseUnavailable ? error.message : undefined;
    // A client that ignores its limit must not be able to fill the log.
    log[refusal.code === 'rate_limited' ? 'debug' : 'info'](
      { operation, code: refusal.code, cause },
      'Refused',
    );
    return problemOf(refusal.code, refusal.message, requestId, refusal.facts);
  }
  log.error({ operation, err: error }, 'Failed');
  return problemOf(
    'internal',
    'The server failed. Its log has the cause, under this requestId.',
    requestId,
  );
}

/** The one problem whose status does not follow from its code: `too_large` is otherwise 413. */
export function headersTooLarge(requestId: string): Problem {
  const detail = "The request's path and headers are over the limit of 16 KiB.";
  return {
    ...problemOf('too_large', detail, requestId),
    status: 431,
    title: STATUS_CODES[431] ?? '',
  };
}

export function tooLarge(what: string): Refusal {
  return new Refusal('too_large', `The ${what} is over the limit of 64 KiB.`);
}

function unavailable(error: DatabaseUnavailable): Refusal {
  const state = error instanceof DatabaseBusy ? 'The server is overloaded' : 'The database is away';
  return new Refusal(
    'unavailable',
    `${state}. A change may or may not have been made: retry with the same idempotency key.`,
    { retryAfter: 1 },
  );
}
