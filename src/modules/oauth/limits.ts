import type { Rate } from '../../http/limits.js';

/** Long enough for a player to sign in first, by email if need be. */
export const REQUEST_SECONDS = 20 * 60;
export const CODE_SECONDS = 5 * 60;
export const TOKEN_SECONDS = 365 * 24 * 3600;
export const POLL_SECONDS = 5;
/** After it expires, so that a late app is told why, and a code's second use is noticed. */
export const KEPT_SECONDS = 10 * 60;

/** Each one stores a row, and needs no token. */
export const NEW_REQUEST_RATE: Rate = {
  burst: 120,
  perSecond: 1 / 5,
  per: 'address',
  what: 'requests for approval from this address',
};

/** Keeps a device's code, of 40 bits, from being guessed. */
export const LOOK_UP_RATE: Rate = {
  burst: 120,
  perSecond: 1 / 5,
  per: 'address',
  what: 'codes for apps tried from this address',
};
