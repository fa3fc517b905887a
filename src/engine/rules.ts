import type { z } from 'zod';
import type { FieldError } from '../base/refusal.js';
import type { Chance } from './chance.js';
import type { Encoding } from './encoding.js';
import type { Action, GameEvent, GameTypes } from './game-types.js';
import type { Seat } from './seats.js';
import type { Secrets } from './secrets.js';
import type { Result } from './standings.js';
import type { Words } from './words.js';

export type * from './game-types.js';

export const MOVERS = ['player', 'forced', 'timeout', 'bot'] as const;
/** Who made a move. A standing order counts as its player. */
export type Mover = (typeof MOVERS)[number];

export interface Move<A extends Action = Action> {
  readonly seat: Seat;
  readonly action: A;
  readonly by: Mover;
}

/** The events that a move causes, or why it is illegal, worded so the player can fix it. */
export type Decision<E> = { readonly events: readonly E[] } | { readonly illegal: string };

/** An open auction, clockwise among those still in. Each game says when it ends and who pays. */
export interface OpenAuction {
  /** Counts a game's open auctions from 1. */
  readonly number: number;
  /** Per seat: 0 before a first bid and after passing. */
  readonly bids: readonly number[];
  readonly passed: readonly boolean[];
  readonly highBidder: Seat | null;
  /** Null once everyone has passed. */
  readonly turn: Seat | null;
}

export interface Viewer {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** Once a game is over, its events are shown in full. */
  readonly gameOver: boolean;
}

export interface Outcome {
  readonly reason: string;
  readonly result: Result;
}

export interface SeatRange {
  readonly min: number;
  readonly max: number;
}

export interface Ruleset {
  readonly edition: string;
  readonly name: string;
  readonly seats: SeatRange;
  readonly components: object;
  readonly defaultOptions: object;
}

/** What a game sends and accepts on the wire. The API and its OpenAPI document are built from these. */
export interface GameSchemas {
  /** Strict, with every field optional. */
  readonly chosenOptions: z.ZodType<object>;
  readonly options: z.ZodType<object>;
  readonly components: z.ZodType<object>;
  readonly view: z.ZodType<object>;
  readonly breakdown: z.ZodType<object>;
  /** By action type: the fields besides `type`. */
  readonly actions: Readonly<Record<string, z.ZodObject>>;
  /** By action type: the fields of its entry in `legal`, besides `type`. */
  readonly legal: Readonly<Record<string, z.ZodObject>>;
  /** By event type: its `data` as shown. */
  readonly events: Readonly<Record<string, z.ZodObject>>;
  /** What a standing order may say in this game, beyond `auction` and `max`. */
  readonly orderTerms?: z.ZodRawShape;
}

/**
 * A game. Every method is pure, and none changes its arguments.
 *
 * Play starts from `initial`. Then, until there is an `outcome`: apply what `advance` returns, and
 * when that is nothing, `decide` a move of a seat in `waitingOn`. `evolve` applies each event.
 */
export interface Rules<G extends GameTypes = GameTypes> {
  readonly type: string;
  readonly name: string;
  /** Recorded with each game. Before raising it, read docs/client/fairness.md#versions. */
  readonly version: number;
  readonly rulesets: readonly Ruleset[];
  readonly schemas: GameSchemas;
  readonly secrets: Secrets<G>;
  readonly words: Words<G>;

  /** Fills in the defaults. The result is stored with the game, and is public. */
  resolveOptions(chosen: G['chosenOptions']): G['options'];
  seatRange(options: G['options']): SeatRange;
  /**
   * Checks what a schema cannot, such as too few cards for the seats. Fields start with `options.`.
   */
  checkOptions?(options: G['options'], seats: number): FieldError[];
  /** Replaces any text that a player typed into the options. The game must play just as it did. */
  withoutTypedText?(options: G['options']): G['options'];

  initial(options: G['options'], seats: number): G['state'];
  /** The next automatic step: deal, turn up, reveal or award. Empty when a player must move. */
  advance(state: G['state'], chance: Chance): readonly G['event'][];
  /**
   * Validates a move by a seat in `waitingOn`, and rolls any dice. The first event records the move
   * itself, and has `by`.
   */
  decide(state: G['state'], move: Move<G['action']>, chance: Chance): Decision<G['event']>;
  /**
   * Applies an event. It checks no rule and computes no price, so stored games still load after a
   * rule is fixed.
   */
  evolve(state: G['state'], event: G['event']): G['state'];
  /** The move that an event records, or null if it is only a consequence. */
  moveOf(event: G['event']): Move<G['action']> | null;
  outcome(state: G['state']): Outcome | null;
  /**
   * Stops play where it stands, for the last player who has not resigned. Bids that have won
   * nothing yet cost nothing. Without this, the game must be played out.
   */
  endEarly?(state: G['state']): { readonly state: G['state']; readonly result: Result };

  /** The seats that must move, ascending. Everyone sees it, so it must follow from public facts. */
  waitingOn(state: G['state']): Seat[];
  /** Empty for a seat that is not waited on. */
  legal(state: G['state'], seat: Seat): G['legal'][];
  /** Every action that one entry of `legal` allows: each amount, card or purchase. */
  actions(legal: G['legal']): G['action'][];
  /** A waited-on seat's only legal move, if public facts alone show that it has no other. */
  forcedAction(state: G['state'], seat: Seat): G['action'] | null;
  /** What a waited-on seat does when its time runs out. */
  harmlessAction(state: G['state'], seat: Seat): G['action'];
  /** Only in a game with open auctions, in which players may then leave standing orders. */
  openAuction?(state: G['state']): OpenAuction | null;
  /** What a standing order does on its seat's turn in the open auction. */
  orderedAction?(state: G['state'], seat: Seat, order: G['order']): G['action'];

  /**
   * What `seat` (null: a spectator) may see. Build it by listing the visible fields, never by
   * removing secret ones. Valid after every event from the deal on.
   */
  view(state: G['state'], seat: Seat | null): G['view'];
  /** An event's `data` as sent to a viewer. Like `view`, it lists the visible fields. */
  showEvent(event: G['event'], viewer: Viewer): object;

  /** Observations and numbered actions. Without them, the game has no training environments. */
  encoding?(options: G['options'], seats: number): Encoding<G>;
}

/** A copy of a state, which `evolve` changes before anyone else has it. */
export type Writable<State> = { -readonly [Field in keyof State]: State[Field] };

/** Whether a viewer may see a secret that belongs to `seat`. */
export function maySee(viewer: Viewer, seat: Seat): boolean {
  return viewer.gameOver || viewer.seat === seat;
}

/** The default case of a switch over event types. Only a corrupt or newer log reaches it. */
export function unknownEvent(event: never): never {
  throw new Error(`Unknown event type ${JSON.stringify((event as GameEvent).type)}`);
}
