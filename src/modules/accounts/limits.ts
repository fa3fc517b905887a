import type { Cap } from '../../common/caps.js';
import { REQUEST_RATE, type Rate } from '../../http/limits.js';

export const TOKEN_CAP: Cap = { max: 100, what: 'tokens', fix: 'revoke one first' };

export const BLOCK_CAP: Cap = { max: 1000, what: 'blocked players', fix: 'unblock one first' };

/** For the whole server. */
export const SIGN_UP_CODE_CAP: Cap = {
  max: 1000,
  what: 'sign-up codes that still work',
  fix: 'revoke one first',
};

/** Each change has every node read names again. */
export const ACCOUNT_CHANGE_RATE: Rate = {
  burst: 60,
  perSecond: 1 / 60,
  per: 'player',
  what: 'changes of name, time zone or recovery key',
};

export const SIGN_UP_RATE: Rate = {
  burst: 300,
  perSecond: 1 / 5,
  per: 'address',
  what: 'sign-ups from this address',
};

export const SIGN_IN_RATE: Rate = {
  burst: 30,
  perSecond: 1 / 10,
  per: 'address',
  what: 'attempts to sign in from this address',
};

/** Apart from other requests, so that a runaway program cannot keep its owner from revoking it. */
export const REVOCATION_RATE: Rate = {
  ...REQUEST_RATE,
  what: 'requests to list or revoke tokens',
};
