import type { Cap } from '../../common/caps.js';

export const OPEN_GAMES_CAP: Cap = {
  max: 1000,
  what: 'open games',
  fix: 'finish or leave one first',
};

export const BOTS_ONLY_GAMES_CAP: Cap = {
  max: 20,
  what: 'games that only bots are playing',
  fix: 'wait for them to end',
};

/** On one socket. */
export const MAX_SUBSCRIPTIONS = 1000;
