import type { GameTypes } from './game-types.js';
import type { Seat } from './seats.js';
import type { Standing } from './standings.js';

/** Whom a sentence is for. */
export interface Reader<G extends GameTypes = GameTypes> {
  readonly options: G['options'];
  /** A seat's name, or `you` ("You" by default) for the reader's own. */
  readonly who: (seat: Seat, you?: string) => string;
  /**
   * Like `who`, for a sentence that follows from a seat's last move, by default the reader's. If a
   * stand-in or a timeout made that move, it names them instead.
   */
  readonly chooser: (seat?: Seat, you?: string) => string;
  /** Makes text that a player typed safe to put in a sentence. */
  readonly typed: (text: string) => string;
}

export interface Line {
  readonly text: string;
  /** Whether it opens a round. */
  readonly opens?: boolean;
}

export interface Section {
  readonly heading?: string;
  readonly paragraphs: readonly string[];
}

export interface Variant {
  /** What a player should know of any game, such as its edition. */
  readonly facts: readonly string[];
  /** How this one differs from that edition. */
  readonly houseRules: readonly string[];
}

/**
 * A game in plain English. What happened is in the past tense, so that one verb form fits both
 * "you" and a name. The browser loads these without the rules, so their file must not import zod.
 */
export interface Words<G extends GameTypes = GameTypes> {
  readonly name: string;
  /** How to win, in a sentence that follows "Goal:". */
  readonly goal: string;
  howToPlay(options: G['options']): Section[];
  variant?(options: G['options']): Variant;
  /** The names of cards that the creator typed: all that the rules' `withoutTypedText` replaces. */
  typedNames?(options: G['options']): string[];
  /** Where the game has got to, in a few words. */
  stage(view: G['view']): string;
  /** What the reader needs to choose a move, in a few sentences. Not whose turn it is. */
  position(view: G['view'], reader: Reader<G>): string[];
  /** By each card's id or number, as a label. */
  cardNames(options: G['options'], typed: Reader['typed']): Record<string, string>;
  /** An event as the reader was shown it, so perhaps without its secrets. Null for one that is not the game's own. */
  event(event: G['event'], reader: Reader<G>): Line | null;
  /** One kind of move that a seat may make, as an instruction. */
  legal(legal: G['legal'], reader: Reader<G>): string;
  /**
   * A move made in `view`, in words that can follow both "You" and "would have". `isSecond` if
   * another move in the same position has just been described.
   */
  action(action: G['action'], reader: Reader<G>, view: G['view'], isSecond?: boolean): string;
  /** Why the server made the reader's move that this event records. */
  whyForced?(event: G['event']): string;
  /** Why a game that was played out ended. `events` may begin as late as its last move. */
  ending(events: readonly G['event'][], reader: Reader<G>): string;
  /** A total, with its unit. */
  score(total: number): string;
  /** What a final total is made of. */
  scoreParts?(standing: Standing, reader: Reader<G>): string[];
  /** Ends "A and B tied on 10", to say what parted them or that nothing did. */
  tieBreak?(tied: readonly Standing[], isShared: boolean): string;
}
