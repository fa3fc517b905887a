import type { Cap } from '../../common/caps.js';
import type { Rate } from '../../http/limits.js';

// docs/host/limits.md states each of these.

/** An invitee or a suspended player holds a place. */
export const MAX_PLAYERS = 256;
/** With those who declined, withdrew or were removed. */
export const MAX_ENTRIES = 1000;
export const MAX_ROUNDS = 1000;
export const MAX_GAMES = 5000;

export const MAX_ROUNDS_AT_ONCE = 20;
/** A round of 256 players has at most half as many. */
export const MAX_GAMES_AT_ONCE = 256;
/** These run flat out, and must leave their organiser room to play the bots. */
export const MAX_BOTS_ONLY_GAMES_AT_ONCE = 10;

/** The longest that a read waits to share a page with others. */
export const MAX_READ_REST_MS = 2000;

/** One that has not started by then is cancelled. */
export const OPEN_FOR_MS = 60 * 24 * 3600_000;

/** A player who makes no move in so many games in a row is withdrawn. */
export const MAX_MISSED_GAMES = 2;
export const MAX_ROUND_EVERY_SECONDS = 90 * 24 * 3600;

/** With the one that they are handed. Three of the largest still leave them room for games of their own. */
export const MAX_ORGANISED_BY_OUTSIDE_SUCCESSOR = 3;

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

/** Each may have many rounds drawn again, or many games renamed. */
export const CHANGE_RATE: Rate = {
  burst: 100,
  perSecond: 1 / 60,
  per: 'player',
  what: 'edits of tournaments and late entries by this player',
};

/** Apart from the organiser's own new games, so that organising never stops them playing. */
export const TOURNAMENT_GAME_RATE: Rate = {
  burst: MAX_GAMES + 1000,
  perSecond: 1 / 10,
  per: 'player',
  what: "games begun by this player's tournaments",
};
