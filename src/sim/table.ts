import { invalidField } from '../base/refusal.js';
import { openTable } from '../bots/arena/play-game.js';
import type { StoredGame } from '../bots/offline-match.js';
import type { Encoding } from '../engine/encoding.js';
import type { Rules } from '../engine/rules.js';
import { perSeat, type Seat } from '../engine/seats.js';
import type { BotLevel } from '../match/events.js';
import { requirePlayable } from '../match/lobby.js';
import { parseInput, rulesNamed } from './input.js';

/** What is played and by how many, checked. */
export interface Table {
  readonly rules: Rules;
  readonly options: object;
  readonly seats: number;
}

export function tableOf(asked: { type: unknown; seats?: number; options?: object }): Table {
  const { type, options: given = {} } = asked;
  const rules = rulesNamed(type, 'type');
  const chosen = parseInput(rules.schemas.chosenOptions, given, 'options');
  const options = rules.resolveOptions(chosen);
  const seats = asked.seats ?? rules.seatRange(options).min;
  requirePlayable(rules, options, seats);
  return { rules, options, seats };
}

/** `levels` only names the seats. All are players', so that the caller may move for any. */
export function dealtAt(
  { rules, options, seats }: Table,
  seed: string,
  levels: readonly (BotLevel | null)[] = [],
): StoredGame {
  const bots = perSeat(seats, (seat) => ({
    name: `${levels[seat] ?? 'seat'} ${seat}`,
    level: null,
  }));
  return openTable({ type: rules.type, options, seed, rotation: 0, bots });
}

export function encodingOf({ rules, options, seats }: Table): Encoding {
  if (rules.encoding) return rules.encoding(options, seats);
  throw invalidField('type', `there is no encoding of ${rules.type} as numbers`);
}

export function knownSeat(seat: Seat, seats: number): Seat {
  if (Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
  throw invalidField('seat', `this game has seats 0 to ${seats - 1}`);
}

export function bySeat<Bot>(bots: BotLevel | readonly Bot[], seats: number) {
  if (typeof bots === 'string') return perSeat<Bot | BotLevel>(seats, () => bots);
  if (bots.length === seats) return bots;
  throw invalidField('bots', `name one bot, or one for each of the ${seats} seats`);
}
