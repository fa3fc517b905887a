import type { Cap } from '../../common/caps.js';
import { jsonBytes } from '../../common/pages.js';
import type { Rate } from '../../http/limits.js';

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

/** These three count invitations that are pending, or were sent in the last day and not accepted. */
export const INVITATIONS_CAP: Cap = {
  max: 200,
  what: 'unaccepted invitations',
  fix: 'wait for answers, or for a day',
};

export const INVITATIONS_TO_ONE_CAP: Cap = { ...INVITATIONS_CAP, max: 10 };

export const REMATCH_OFFERS_CAP: Cap = {
  max: 3,
  what: 'unaccepted offers of this rematch',
  fix: 'wait a day, or let them offer it',
};

/** Each may commit to every one of a player's open games. */
export const AWAY_RATE: Rate = {
  burst: 20,
  perSecond: 1 / 600,
  per: 'player',
  what: 'requests to pause all your games',
};

/** A box of High Bid with every name typed in is about this size. */
const OPTION_BYTES_PER_GAME = 4096;

/** For the rate of new games. A game's options are written again and again, so large ones cost more. */
export function newGameCost(options: object): number {
  return Math.ceil(jsonBytes(options) / OPTION_BYTES_PER_GAME);
}

/** In a longer game `expert` plays as `steady`, as each search is sent the whole log. */
export const MAX_EXPERT_EVENTS = 10_000;

/** Bots' moves that may share the commit of the command that prompts them. */
export const MAX_REPLIES = 32;

/** A longer log is written in slices: to a socket, as one update for each. */
export const EVENTS_PER_SLICE = 2000;

/** On one socket. */
export const MAX_SUBSCRIPTIONS = 1000;

/** For one socket that watches its player's games. Further changes wait for the next message. */
export const GAMES_PER_MESSAGE = 20;
export const GAMES_GAP_MS = 500;
