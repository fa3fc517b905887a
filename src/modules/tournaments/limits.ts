import type { Cap } from '../../common/caps.js';
import type { Rate } from '../../http/limits.js';

// docs/host/limits.md states each of these.

/** An invitation holds a place. */
export const MAX_PLAYERS = 256;
/** With those who declined, or were removed before the start. */
export const MAX_ENTRIES = 1000;
export const MAX_ROUNDS = 1000;
export const MAX_GAMES = 5000;

export const MAX_ROUNDS_AT_ONCE = 20;
/** A round of 256 players has at most half as many. */
export const MAX_GAMES_AT_ONCE = 256;
/** These run flat out, and must leave their organiser room to play the bots. */
export const MAX_BOTS_ONLY_GAMES_AT_ONCE = 10;

/** One that has not started by then is cancelled. */
export const OPEN_FOR_MS = 60 * 24 * 3600_000;

export const ORGANISED_CAP: Cap = {
  max: 20,
  what: 'unfinished tournaments of your own',
  fix: 'let one end, or cancel it',
};

export const ENTERED_CAP: Cap = {
  max: 50,
  what: 'unfinished tournaments to play in',
  fix: 'let one end, or leave it',
};

/** Counted over the organiser's tournaments that are open, or were created in the last day. */
export const INVITATIONS_TO_ONE_CAP: Cap = {
  max: 10,
  what: 'unaccepted invitations to tournaments',
  fix: 'wait for answers, or for a day',
};

export const NEW_TOURNAMENT_RATE: Rate = {
  burst: 100,
  perSecond: 1 / 600,
  per: 'player',
  what: 'tournaments created by this player',
};
