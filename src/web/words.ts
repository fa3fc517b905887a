import { duration } from '../base/words.js';
import type { Game } from '../client/index.js';
import { who } from '../match/words/names.js';
import { holderOf } from './kit.js';

export { isolated, ordinal } from '../base/words.js';
export { nameInText, nameOf, namesInText, readerOf, who, whoMoved } from '../match/words/names.js';

/** "Your" or "Ann’s". By default, of the seat whose hand is on the table. */
export function whose(game: Game, seat = holderOf(game)?.seat ?? 0): string {
  return seat === game.you?.seat ? 'Your' : `${who(game, seat)}’s`;
}

export function initialOf(name: string): string {
  return String.fromCodePoint(name.codePointAt(0) ?? 63).toUpperCase();
}

/** The two largest units: "1d 23h", "4m 05s". */
export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours > 0) return `${hours}h ${minutes % 60}m`;
  return minutes > 0 ? `${minutes}m ${String(seconds % 60).padStart(2, '0')}s` : `${seconds}s`;
}

export function pace(turnSeconds: number | null): string {
  return turnSeconds === null ? 'No time limit' : `${duration(turnSeconds)} a move`;
}

export function day(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { month: 'short', day: 'numeric' });
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export const BOT_LEVELS = [
  ['random', 'Easy (random bot)'],
  ['steady', 'Fair (steady bot)'],
  ['expert', 'Hard (expert bot)'],
] as const;
