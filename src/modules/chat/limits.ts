import type { Rate } from '../../http/limits.js';

export const CHAT_RATE: Rate = { burst: 200, perSecond: 1, per: 'player', what: 'chat messages' };

/** Unread messages are counted among this many of a game's latest, so a flood costs no more. */
export const UNREAD_WINDOW = 200;

/** Between `unreadChat` messages to one socket, as each makes its client read the list. */
export const UNREAD_GAP_MS = 2000;
