export const REFUSAL_CODES = [
  'invalid_request',
  'unauthenticated',
  'not_seated',
  'forbidden',
  'insufficient_scope',
  'suspended',
  'not_found',
  'method_not_allowed',
  'not_your_turn',
  'stale_prompt',
  'stale_pause',
  'game_full',
  'wrong_status',
  'name_taken',
  'limit_reached',
  'too_large',
  'illegal_action',
  'idempotency_key_reused',
  'rate_limited',
  'unavailable',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface FieldError {
  readonly field: string;
  readonly message: string;
}

export interface RefusalFacts {
  readonly errors?: readonly FieldError[];
  readonly legal?: readonly { readonly type: string }[];
  /** The scope that the token lacks. */
  readonly scope?: string;
  /** In whole seconds. */
  readonly retryAfter?: number;
}

/**
 * A refused request, which changed nothing. The message names the cause and, where there is one,
 * the fix.
 */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    detail: string,
    readonly facts: RefusalFacts = {},
  ) {
    super(detail);
  }
}

export function invalidFields(errors: readonly FieldError[]): Refusal {
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ');
  return new Refusal('invalid_request', detail, { errors });
}

export function invalidField(field: string, message: string): Refusal {
  return invalidFields([{ field, message }]);
}

/** The same whether the game is missing or private, so that outsiders cannot tell. */
export function noSuchGame(): Refusal {
  return new Refusal('not_found', 'There is no such game, or it is private and you are not in it.');
}
