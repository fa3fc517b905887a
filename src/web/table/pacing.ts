import type { Game } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { ownControl, type Recap } from '../kit.js';
import { isOn } from './switches.js';

/** Bots answer at once. Each of their moves stays on show this long, so that it can be followed. */
const MOVE_MS = 600;
/** With more frames than this to come, as in a long auction among bots, a move gets a third of that time. */
const LONG_QUEUE = 10;
/** A recap stays for long enough to read it, and then for this long to look at. */
const RECAP_MS = { own: 2500, major: 1000, minor: 300 };
const CHARACTER_MS = 30;
/** The table stops pausing once the player is left less than this for their move. */
const UNHURRIED_MS = 45_000;

/** Whether the table may stay behind `current`, the game as it is on the server. */
export function mayLag(game: Game): boolean {
  const { you, deadline } = game;
  const isHurried =
    Boolean(you?.prompt) && deadline !== null && Date.parse(deadline) - serverNow() < UNHURRIED_MS;
  return isOn('pacing') && !document.hidden && !isHurried && ownControl(game) !== 'resigned';
}

export function moveMs(game: Game, queued: number): number {
  if (game.you?.prompt || game.status !== 'active') return 0;
  return queued > LONG_QUEUE ? MOVE_MS / 3 : MOVE_MS;
}

export function recapMs({ weight, headline, notes }: Recap): number {
  return RECAP_MS[weight] + [headline, ...notes].join(' ').length * CHARACTER_MS;
}
