import type { ComponentChild } from 'preact';
import type { Action, Game, Event, NewOrder, Ruleset } from '../client/index.js';

/** A game that has been dealt. */
export type Dealt<G extends Game = Game> = G & { state: NonNullable<G['state']> };

export function isDealt(game: Game): game is Dealt {
  return game.state !== null;
}

/** All that the client knows of one game. The rest of the client is the same for every game. */
export interface Kit<G extends Game = Game> {
  readonly type: G['type'];
  readonly name: string;
  readonly tagline: string;
  readonly usualSeats: number;
  /** A few of its cards, for the home page. */
  Cover(): ComponentChild;
  Rules(props: { game?: G }): ComponentChild;
  /** The new-game form's fields for what an edition lets its creator change. */
  Options(props: OptionsProps): ComponentChild;
  /** Where the game has got to, in a few words. */
  stage(game: Dealt<G>): string;
  Table(props: TableProps<G>): ComponentChild;
  /** Mounted afresh for each prompt. */
  Controls(props: ControlsProps<G>): ComponentChild;
  /** The limits on a standing order, or null if the viewer is in no open auction. */
  orderLimits(game: Dealt<G>): OrderLimits | null;
  /** The standing order's fields for conditions that only this game has. */
  OrderFields?(props: OrderFieldsProps<G>): ComponentChild;
  /** Those conditions as a clause of a sentence, or null if the order has none. */
  orderCondition?(order: NewOrder): string | null;
  /** An event as a sentence, or null if it is not worth one. */
  narrate(event: Event, game: G): Line | null;
  /** The parts of a seat's final score. */
  scoreParts(game: G, seat: number): [label: string, amount: number][];
  /** Each seat's score through a finished game, for the chart. */
  scoreHistory(game: G, events: Event[]): ScoreHistory;
}

export interface OptionsProps {
  ruleset: Ruleset;
  /** Only what differs from the edition's defaults. */
  changes: object;
  onChange: (changes: object) => void;
}

export interface TableProps<G extends Game> {
  game: Dealt<G>;
  events: Event[];
  /** The last few sentences of the history. */
  latest: ComponentChild;
}

export interface ControlsProps<G extends Game> {
  game: Dealt<G>;
  play: (action: Action) => void;
}

export interface OrderFieldsProps<G extends Game> {
  game: Dealt<G>;
  order: NewOrder;
  onChange: (order: NewOrder) => void;
}

export interface OrderLimits {
  readonly auction: number;
  readonly cash: number;
  readonly step: number;
}

export interface Line {
  readonly text: string;
  /** Whether it opens a round. */
  readonly opens?: boolean;
}

export interface ScoreHistory {
  readonly caption: string;
  /** A figure for each seat, at each moment. */
  readonly moments: number[][];
}
