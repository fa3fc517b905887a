import { isolated, listed } from '../../base/words.js';
import type { GameEvent } from '../../engine/game-types.js';
import type { Reader } from '../../engine/words.js';
import type { PlacedResult } from '../events.js';
import { chooserAt, type Chooser } from './chooser.js';

// This folder words what every game has, from only what one viewer is shown. The server and the
// browser both use it, so it must import neither zod nor Node.

/** What sentences need of a Game. */
export interface SeenGame {
  readonly options: object;
  readonly players: readonly {
    readonly name: string;
    readonly control: string;
    readonly level?: string | null;
    readonly deleted?: boolean;
  }[];
  readonly you: { readonly seat: number } | null;
  readonly result: PlacedResult | null;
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
export function who(game: SeenGame, seat: number, you = 'You'): string {
  if (seat === game.you?.seat) return you;
  const player = game.players[seat];
  if (!player) return `Seat ${seat}`;
  // Deleted players all have one name.
  const deleted = game.players.filter((other) => other.deleted);
  const number = deleted.length > 1 && player.deleted ? ` ${deleted.indexOf(player) + 1}` : '';
  return isolated(nameOf(player) + number);
}

/** Like `who`, but it credits a player with no choice that was made for them. */
export function whoChose(game: SeenGame, seat: number, by: Chooser, you = 'You'): string {
  const name = who(game, seat, you);
  if (by === 'player' || game.players[seat]?.level) return name;
  if (by === 'standIn') return `${name}${seat === game.you?.seat ? 'r' : '’s'} stand-in`;
  return `${you === 'You' ? 'The' : 'the'} server (for ${who(game, seat, 'you')})`;
}

/** The subject of a move's own sentence. */
export function whoMoved(game: SeenGame, seat: number, by: Chooser): string {
  return by === 'timeout'
    ? `${who(game, seat)} ran out of time, so the server`
    : whoChose(game, seat, by);
}

/** The viewer, for a game's own words. `log`, up to event `seq`, says who chose for each seat. */
export function readerOf<G extends SeenGame>(
  game: G,
  log: readonly GameEvent[] = [],
  seq = log.length,
): Reader & { options: G['options'] } {
  return {
    options: game.options,
    who: (seat, you) => who(game, seat, you),
    chooser: (seat = game.you?.seat ?? 0, you) =>
      whoChose(game, seat, chooserAt(log, seq, seat), you),
    typed: isolated,
  };
}
