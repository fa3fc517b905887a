import { duration, listed } from '../base/words.js';
import type { Game } from '../client/index.js';
import type { Reader } from '../engine/words.js';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

export function ordinal(rank: number): string {
  const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = {
    one: 'st',
    two: 'nd',
    few: 'rd',
  };
  return `${rank}${suffixes[ORDINALS.select(rank)] ?? 'th'}`;
}

/** Keeps a user's right-to-left text from reordering the sentence round it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

export function initialOf(name: string): string {
  return String.fromCodePoint(name.codePointAt(0) ?? 63).toUpperCase();
}

/** "You", in any case, and in the letters of other scripts that pass for its own. */
const LIKE_YOU = /^[yуүγυ][oоοօ0][uυս]$/u;

/** A name as others read it. Names from before such ones were refused may be "You", or look blank. */
export function nameOf({ name }: { name: string }): string {
  const visible = name
    .normalize('NFKD')
    .replace(/[\s\u2800\p{Default_Ignorable_Code_Point}]/gu, '');
  if (visible === '') return 'Unnamed player';
  return LIKE_YOU.test(visible.replace(/\p{P}/gu, '').toLowerCase()) ? `Player “${name}”` : name;
}

/** A player's name, safe to put in a sentence. */
export function nameInText(player: { name: string }): string {
  return isolated(nameOf(player));
}

export function namesInText(players: readonly { name: string }[]): string {
  return listed(players.map(nameInText));
}

/**
 * A seat's name within a sentence. Sentences use the past tense, so that one verb form fits both
 * "you" and a name.
 */
export function who(game: Game, seat: number, you = 'You'): string {
  if (seat === game.you?.seat) return you;
  const player = game.players[seat];
  if (!player) return `Seat ${seat}`;
  // Deleted players all have one name.
  const deleted = game.players.filter((other) => other.deleted);
  const number = deleted.length > 1 && player.deleted ? ` ${deleted.indexOf(player) + 1}` : '';
  return isolated(nameOf(player) + number);
}

/** The viewer, for a game's own words. */
export function readerOf<G extends Game>(game: G): Reader & { options: G['options'] } {
  return { options: game.options, who: (seat, you) => who(game, seat, you), typed: isolated };
}

/** A seat's name where there is little room. The built-in bots' differ only at their ends. */
export function shortName(game: Game, seat: number): string {
  // In a replay, the viewer may have a bot's seat.
  return game.players[seat]?.level && seat !== game.you?.seat ? `Bot ${seat}` : who(game, seat);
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
