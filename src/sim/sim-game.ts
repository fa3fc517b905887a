import { randomUUID } from 'node:crypto';
import { itemAt } from '../base/lists.js';
import { invalidField, invalidFields, Refusal } from '../base/refusal.js';
import { actionOrFault } from '../bots/arena/arena-bot.js';
import { directoryOf, openTable } from '../bots/arena/play-game.js';
import { builtInAction } from '../bots/built-in.js';
import { playToEnd, shareOfWin } from '../bots/engine-play.js';
import { RandomSource } from '../bots/random-source.js';
import { botsOf } from '../bots/registry.js';
import type { Action, BotLevel, Event, Game, GameType, Legal, Result } from '../client/types.js';
import { seededChance } from '../engine/chance.js';
import { perSeat, type Seat } from '../engine/seats.js';
import { rankScores } from '../engine/standings.js';
import { Draft } from '../match/draft.js';
import { showEvents } from '../match/event-view.js';
import { seatAndOptionErrors } from '../match/lobby.js';
import { NO_ORDERS, promptIdOf, requireActive } from '../match/match.js';
import { showGameToBot, showPastGame } from '../match/view.js';
import { parseInput, rulesNamed } from './input.js';
import { legalActions } from './legal-actions.js';
import { loadPosition } from './load.js';
import { isPlayEvent, type SimPosition } from './position.js';
import { samplePositions } from './sampling/sample.js';
import { parseSeenGame } from './sampling/seen-game.js';

export interface StartOptions {
  readonly type: GameType;
  /** By default, the fewest that the game takes. */
  readonly seats?: number;
  readonly options?: object;
  /** Deals what a server would deal with this `seed`. */
  readonly seed?: string;
}

export interface SampleOptions {
  readonly count?: number;
  /** Who is taken to have made the sealed moves that are not yet revealed. */
  readonly opponents?: BotLevel;
  readonly seed?: string;
}

export interface PlayoutOptions {
  /** Played first, by `seat`. */
  readonly action?: Action;
  readonly seat?: Seat;
  /** For all seats, or by seat. */
  readonly bots?: BotLevel | readonly BotLevel[];
  /** Of the bots' own random numbers. The cards and the dice are the game's. */
  readonly seed?: string;
}

/** By seat. A shared win is split. */
export interface Playout {
  readonly wins: number[];
  readonly totals: number[];
}

/**
 * A game on the server's own rules and views, with no clock, in which you move for any seat.
 * What it turns down throws a Refusal and changes nothing. Without a `seed`, chance is unpredictable.
 */
export class SimGame {
  private constructor(
    private position: SimPosition,
    /** The seat that it was sampled for. */
    private readonly viewer: Seat | null = null,
  ) {}

  static start({ type, seats, options = {}, seed = randomUUID() }: StartOptions): SimGame {
    const rules = rulesNamed(type, 'type');
    const chosen = parseInput(rules.schemas.chosenOptions, options, 'options');
    const resolved = rules.resolveOptions(chosen);
    const count = seats ?? rules.seatRange(resolved).min;
    const errors = seatAndOptionErrors(rules, resolved, count);
    if (errors.length > 0) throw invalidFields(errors);
    const bots = perSeat(count, (seat) => ({ name: `seat ${seat}`, level: null }));
    const { match, events } = openTable({ type, options: chosen, seed, rotation: 0, bots });
    return new SimGame({ match, events, directory: directoryOf(bots) });
  }

  /** An exported game, at its first decision from event `seq` on. */
  static load(exported: unknown, seq?: number): SimGame {
    return new SimGame(loadPosition(exported, seq));
  }

  /** Whole games that fit what one seat has seen: its Game, and all its events so far. */
  static sample(game: Game, events: readonly Event[], options: SampleOptions = {}): SimGame[] {
    const { count = 1, opponents = 'random', seed = randomUUID() } = options;
    const seen = parseSeenGame(game, events);
    const seeds = Array.from({ length: count }, (_, index) => `sample ${index} ${seed}`);
    const viewer = seen.game.you?.seat ?? null;
    return samplePositions(seen, seeds, opponents).map((one) => new SimGame(one, viewer));
  }

  get seq(): number {
    return this.position.match.seq;
  }

  get waitingOn(): readonly Seat[] {
    return this.position.match.waitingOn;
  }

  /**
   * The seat that is meant where none is named: the first that is waited on, though in a sample its
   * own seat comes first. Null once the game is over.
   */
  get seat(): Seat | null {
    const { viewer, waitingOn } = this;
    return viewer !== null && waitingOn.includes(viewer) ? viewer : (waitingOn[0] ?? null);
  }

  get result(): Result | null {
    return this.position.match.result as Result | null;
  }

  /** The Game as a seat sees it, or with null, a spectator. */
  view(seat = this.seat): Game {
    const { match, directory } = this.position;
    if (seat !== null && this.waitingOn.includes(seat)) {
      return showGameToBot(match, directory, seat) as unknown as Game;
    }
    const playerId = seat === null ? null : itemAt(match.occupants, this.known(seat)).playerId;
    return showPastGame(match, directory, playerId) as unknown as Game;
  }

  /** The events past `after`, as a seat sees them. */
  events(seat = this.seat, after = 0): Event[] {
    const { match, events } = this.position;
    const viewer = seat === null ? null : this.known(seat);
    return showEvents(match, events.slice(after), viewer) as Event[];
  }

  /** As in a prompt. Empty for a seat that is not waited on. */
  legal(seat = this.seat): Legal[] {
    const { rules, state } = this.position.match;
    return seat === null || state === null ? [] : (rules.legal(state, this.known(seat)) as Legal[]);
  }

  actions(seat = this.seat): Action[] {
    return legalActions(this.legal(seat));
  }

  /** It has the same cards and dice to come. */
  clone(): SimGame {
    return new SimGame(this.position, this.viewer);
  }

  /** Makes a move, and any forced moves that follow it. */
  step(action: Action, seat = this.seat): void {
    const { match, events, directory } = this.position;
    const mover = this.toMove(seat);
    const checked = actionOrFault(action, match.rules, promptIdOf(match));
    if (typeof checked === 'string') throw invalidField('action', checked);
    const draft = new Draft({ match, orders: NO_ORDERS }, match.updatedAt);
    draft.play({ seat: mover, action: checked, by: 'player' });
    draft.advance();
    this.position = { match: draft.match, events: events.concat(draft.events), directory };
  }

  /** What a built-in bot would play, from what that seat can see. */
  ask(bot: BotLevel, { seat, seed }: { seat?: Seat; seed?: string } = {}): Action {
    return this.choiceOf(bot, this.toMove(seat ?? this.seat), rngFrom(seed));
  }

  /** Built-in bots play their seats, until only those marked null can move or the game is over. */
  play(bots: BotLevel | readonly (BotLevel | null)[], { seed }: { seed?: string } = {}): void {
    const levels = this.bySeat(bots);
    const rng = rngFrom(seed);
    for (;;) {
      const seat = this.waitingOn.find((one) => levels[one]);
      const level = seat === undefined ? null : levels[seat];
      if (seat === undefined || !level) return;
      this.step(this.choiceOf(level, seat, rng), seat);
    }
  }

  /** How the game ends if built-in bots play it out. This game stays where it is. */
  playout({ action, seat, bots = 'random', seed }: PlayoutOptions = {}): Playout {
    const levels = this.bySeat(bots);
    const copy = this.clone();
    if (action !== undefined) copy.step(action, seat);
    const result = copy.position.match.result ?? copy.finish(levels, rngFrom(seed));
    const standings = result.standings.toSorted((a, b) => a.seat - b.seat);
    return {
      wins: standings.map((standing) => shareOfWin(result, standing.seat)),
      totals: standings.map(({ total }) => total),
    };
  }

  private finish(levels: readonly BotLevel[], rng: RandomSource) {
    const { match, events } = this.position;
    const { rules, seats, terms, occupants, resigned } = match;
    const entropy = occupants.map((occupant) => occupant.entropy);
    const bots = botsOf(rules.type);
    const game = {
      rules,
      seats,
      options: terms.options,
      state: requireActive(match, 'it cannot be played out'),
      events: events.filter(isPlayEvent),
      chance: seededChance(terms.seed, entropy),
    };
    const result = playToEnd(game, (turn) => bots[itemAt(levels, turn.seat)](turn, rng));
    if (!result) throw new Error('A built-in bot played an illegal move');
    return resigned.length > 0 ? rankScores(result.standings, resigned) : result;
  }

  private choiceOf(bot: BotLevel, seat: Seat, rng: RandomSource): Action {
    const { match, events, directory } = this.position;
    const game = showGameToBot(match, directory, seat);
    return builtInAction(bot, game, () => showEvents(match, events, seat), rng) as Action;
  }

  private toMove(seat: Seat | null): Seat {
    requireActive(this.position.match, 'no move can be made');
    if (seat !== null && this.waitingOn.includes(this.known(seat))) return seat;
    throw new Refusal('not_your_turn', `The game waits on seat ${this.waitingOn.join(', ')}.`);
  }

  private known(seat: Seat): Seat {
    const { seats } = this.position.match;
    if (Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
    throw invalidField('seat', `this game has seats 0 to ${seats - 1}`);
  }

  private bySeat<Bot>(bots: BotLevel | readonly Bot[]): readonly (Bot | BotLevel)[] {
    const { seats } = this.position.match;
    if (typeof bots === 'string') return perSeat(seats, () => bots);
    if (bots.length === seats) return bots;
    throw invalidField('bots', `name one bot, or one for each of the ${seats} seats`);
  }
}

function rngFrom(seed: string | undefined): RandomSource {
  return seed === undefined ? RandomSource.unpredictable() : RandomSource.seeded(seed);
}
