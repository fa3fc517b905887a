import type { Cap } from '../../common/caps.js';
import type { Rate } from '../../http/limits.js';

export const CHANNEL_CAP: Cap = { max: 10, what: 'channels', fix: 'delete one first' };

/** Counted apart, as a client that does not list them could not make room. */
export const PUSH_CHANNEL_CAP: Cap = {
  max: 20,
  what: 'devices with notices on',
  fix: 'remove one first',
};

export const OUTBOUND_RATE: Rate = {
  burst: 30,
  perSecond: 1 / 60,
  per: 'player',
  what: 'requests that send a message',
};

/** Of one player, from one lobby. */
export const MAX_LEAVINGS_TOLD = 3;
