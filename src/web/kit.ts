import type { ComponentChild } from 'preact';
import type { Action, Event, Game, NewOrder, Ruleset } from '../client/index.js';
import type { Words } from '../engine/words.js';
import type { FieldProps } from './ui/fields.js';

/** A game that has been dealt. */
export type Dealt<G extends Game = Game> = G & Shown & { state: NonNullable<G['state']> };

interface Shown {
  /** In a replay, the seat whose secrets are on show. `you` is set too only while the viewer plays it. */
  readonly seenBy?: Game['you'];
}

/** The seat whose hand is on the table. */
export function holderOf({ seenBy, you }: Game & Shown) {
  return seenBy ?? you;
}

export function isDealt(game: Game): game is Dealt {
  return game.state !== null;
}

/** Who plays the viewer's seat. Undefined for a spectator. */
export function ownControl({ you, players }: Game) {
  return you ? players[you.seat]?.control : undefined;
}

/** A game whose table has open auctions. */
export type AuctionGame = Extract<Dealt, { state: { auction: unknown } }>;

export function hasAuctions(game: Game): game is AuctionGame {
  return game.state !== null && 'auction' in game.state;
}

/** How the client shows one game. A game that has no kit of its own gets a plain one. */
export interface Kit<G extends Game = Game> {
  readonly type: G['type'];
  readonly words: Words;
  readonly tagline: string;
  readonly usualSeats: number;
  /** A few of its cards, for the home page. */
  Cover?(): ComponentChild;
  /** What is in the box, to follow how to play. */
  Components?(props: { options: G['options'] }): ComponentChild;
  /** The new-game form's fields for what an edition lets its creator change. */
  Options?(props: OptionsProps): ComponentChild;
  /** The changes that this browser kept from the last such form. */
  keptChanges?(): object;
  Table(props: TableProps<G>): ComponentChild;
  /** Mounted afresh for each prompt. */
  Controls(props: ControlsProps<G>): ComponentChild;
  /** What the player has to spend, beside their controls. */
  purse?(game: Dealt<G>): string | null;
  /** What a newcomer should know at this prompt, the most basic first. */
  tips?(game: Dealt<G>): Tip[];
  /** The limits on a standing order, or null if the viewer is in no open auction. */
  orderLimits?(game: Dealt<G>): OrderLimits | null;
  /** The standing order's fields for conditions that only this game has. */
  OrderFields?(props: OrderFieldsProps<G>): ComponentChild;
  /** Those conditions as a clause of a sentence, or null if the order has none. */
  orderCondition?(order: NewOrder): string | null;
  /** One for each auction, sale or purchase that `events` see through, in order. */
  recaps?(game: G, events: Event[]): Recap[];
  FinalHand?(props: FinalHandProps<G>): ComponentChild;
  /** Each seat's money through a finished game, for the chart. */
  scoreHistory?(game: G, events: Event[]): ScoreHistory;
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
  /** What the table has paused on. */
  recap?: Recap | undefined;
}

export interface FinalHandProps<G extends Game> {
  game: Dealt<G>;
  events: Event[];
  seat: number;
}

/** How an auction, a sale or a purchase came out. The table pauses on each. */
export interface Recap {
  /** The event that completes it. */
  readonly seq: number;
  readonly kind: 'auction' | 'sale' | 'purchase';
  /** `own` if it changed what the viewer holds, and `minor` if they had no part in it. */
  readonly weight: 'own' | 'major' | 'minor';
  /** Replaces the stage of the position under it, which is behind if a round played itself. */
  readonly stage?: string;
  /** Takes the middle of the table. */
  readonly picture: ComponentChild;
  /** What each seat that had a part paid, got or bid. */
  readonly shares: readonly { seat: number; amount: string; isBest: boolean }[];
  /** A sentence: what it did to the viewer, or else who gained by it. */
  readonly headline: string;
  /** Sentences that say why, and what follows. */
  readonly notes: readonly string[];
}

export interface Tip {
  /** Stored in the browser once it has been read. */
  readonly id: string;
  readonly text: string;
}

export interface ControlsProps<G extends Game> {
  game: Dealt<G>;
  play: (action: Action) => void;
}

export interface OrderFieldsProps<G extends Game> extends FieldProps<NewOrder> {
  game: Dealt<G>;
}

export interface OrderLimits {
  readonly auction: number;
  readonly cash: number;
  readonly step: number;
  readonly bidMayMatch?: boolean;
}

export interface ScoreHistory {
  readonly caption: string;
  /** What the two axes measure. The moments count from 0 along `time`. */
  readonly axes: { readonly amount: string; readonly time: string };
  /** A figure for each seat, at each moment. */
  readonly moments: number[][];
}
