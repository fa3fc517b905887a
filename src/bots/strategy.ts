import type { Action, GameEvent, GameTypes, Legal } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import type { RandomSource } from './random-source.js';

/** All that a built-in bot is told: parts of its own seat's Game, and its own seat's events. */
export interface Turn<G extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly seats: number;
  readonly options: G['options'];
  readonly view: G['view'];
  readonly legal: readonly G['legal'][];
  /** Every event so far, as shown to this seat. Built only if asked for. */
  events(): readonly GameEvent[];
}

/** One game's built-in opponents. None keeps anything between turns, so any node can play any turn. */
export interface GameBots<G extends GameTypes = GameTypes> {
  random(turn: Turn<G>, rng: RandomSource): G['action'];
  steady(turn: Turn<G>, rng: RandomSource): G['action'];
  /** `searchBudget` is the share of its usual search to run: 1 for full strength. */
  expert(turn: Turn<G>, rng: RandomSource, searchBudget?: number): G['action'];
  /** What `expert` makes of a legal move. */
  judge(
    turn: Turn<G>,
    played: G['action'],
    rng: RandomSource,
    searchBudget?: number,
  ): Judgement<G['action']>;
  /** By seat: its chance of winning, with a shared win as a part of one. They add up to 1. */
  chances(position: Position<G>, rng: RandomSource, searchBudget?: number): readonly number[];
}

/** A game just before the event that opens a round, with nothing hidden. */
export interface Position<G extends GameTypes = GameTypes> {
  readonly seats: number;
  readonly options: G['options'];
  readonly state: G['state'];
  /** The rules' own events that led to `state`. */
  readonly events: readonly G['event'][];
}

export interface Judgement<A = Action> {
  /** The best move that the search found: the one that was played, if that is as good. */
  readonly best: A;
  /** The chance of winning lost by not playing `best`, up to 1. An estimate, so it can be below 0. */
  readonly cost: number;
  /** The standard error of `cost`, from sampling. */
  readonly error: number;
  /** The seat's chance of winning after `best`. */
  readonly chance?: number;
  /** The money lost by not playing `best`, in dollars. Null if that is within the noise. */
  readonly moneyCost?: number | null;
}

/** Money counts once a seat's chance is this near to 0 or 1, whichever move it makes. */
const DECIDED = 0.05;

export function fateOf({ chance, cost }: Judgement): 'won' | 'lost' | 'open' {
  if (chance === undefined) return 'open';
  if (chance - cost > 1 - DECIDED) return 'won';
  return chance < DECIDED ? 'lost' : 'open';
}

export function noLoss<A>(played: A): Judgement<A> {
  return { best: played, cost: 0, error: 0 };
}

export function findLegal<L extends Legal, Type extends L['type']>(
  legal: readonly L[],
  type: Type,
): Extract<L, { type: Type }> | undefined {
  return legal.find((entry): entry is Extract<L, { type: Type }> => entry.type === type);
}
