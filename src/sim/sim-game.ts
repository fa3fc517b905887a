import { randomUUID } from 'node:crypto';
import { invalidField, Refusal } from '../base/refusal.js';
import { actionOrFault } from '../bots/arena/arena-bot.js';
import { OfflineMatch, type StoredGame } from '../bots/offline-match.js';
import { RandomSource } from '../bots/random-source.js';
import { botsOf } from '../bots/registry.js';
import type { Turn } from '../bots/strategy.js';
import type { Action, BotLevel, Event, Game, GameType, Legal, Result } from '../client/types.js';
import type { Seat } from '../engine/seats.js';
import { shareOfWin } from '../engine/standings.js';
import { exportOf, type GameExport } from '../match/export.js';
import { promptIdOf, requireActive } from '../match/match.js';
import { transcriptOf } from '../match/text.js';
import { verify } from '../match/verify/index.js';
import { loadPosition } from './load.js';
import { sampleGames } from './sample.js';
import { parseSeenGame } from './seen-game.js';
import { bySeat, dealtAt, knownSeat, tableOf } from './table.js';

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
  private readonly table: OfflineMatch;

  /** For the simulator's own use. Begin with `start`, `load` or `sample`. */
  constructor(
    stored: StoredGame,
    /** The seat that it was sampled for. */
    private readonly viewer: Seat | null = null,
  ) {
    this.table = new OfflineMatch(stored);
  }

  static start({ seed = randomUUID(), ...asked }: StartOptions): SimGame {
    return new SimGame(dealtAt(tableOf(asked), seed));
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
    return sampleGames(seen, seeds, opponents).map((one) => new SimGame(one, viewer));
  }

  get seq(): number {
    return this.table.seq;
  }

  get waitingOn(): readonly Seat[] {
    return this.table.game.waitingOn;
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
    return this.table.result as Result | null;
  }

  /** The Game as a seat sees it, or with null, a spectator. */
  view(seat = this.seat): Game {
    return this.table.view(seat === null ? null : this.known(seat)) as Game;
  }

  /** The events past `after`, as a seat sees them. */
  events(seat = this.seat, after = 0): Event[] {
    return this.table.events(seat === null ? null : this.known(seat), after) as Event[];
  }

  /** What has happened and how things stand, in lines of English, as a seat sees it. */
  text(seat = this.seat): string {
    const viewer = seat === null ? null : this.known(seat);
    return transcriptOf(this.table.stored, this.table.view(viewer), this.table.events(viewer));
  }

  /** The finished game as a server would export it, for the replay, `review` and `verify`. */
  export(): GameExport {
    const { match, events, directory } = this.table.stored;
    const exported = exportOf(match, events, directory);
    if (verify(exported).status === 'verified') return exported;
    const detail = 'This game was sampled, or loaded without its clock, so it would not verify.';
    throw new Refusal('wrong_status', detail);
  }

  /** As in a prompt. Empty for a seat that is not waited on. */
  legal(seat = this.seat): Legal[] {
    const { state } = this.table.game;
    return seat === null ? [] : (this.rules.legal(state, this.known(seat)) as Legal[]);
  }

  /** Every legal action: each amount, each card and each purchase. */
  actions(seat = this.seat): Action[] {
    return this.legal(seat).flatMap((entry) => this.rules.actions(entry) as Action[]);
  }

  /** It has the same cards and dice to come. */
  clone(): SimGame {
    return new SimGame(this.table.stored, this.viewer);
  }

  /** Makes a move, and any forced moves that follow it. */
  step(action: Action, seat = this.seat): void {
    this.table.game.play(this.checkedMove(action, seat));
  }

  /** What a built-in bot would play, from what that seat can see. */
  ask(bot: BotLevel, { seat, seed }: { seat?: Seat; seed?: string } = {}): Action {
    const turn = this.table.game.turnOf(this.toMove(seat ?? this.seat));
    return botsOf(this.rules.type)[bot](turn, rngFrom(seed)) as Action;
  }

  /** Built-in bots play their seats, until only those marked null can move or the game is over. */
  play(bots: BotLevel | readonly (BotLevel | null)[], { seed }: { seed?: string } = {}): void {
    const { game } = this.table;
    const levels = bySeat(bots, this.seats);
    const choose = this.chooser(levels, seed);
    for (const turn of game.turns((seat) => Boolean(levels[seat]))) {
      game.play({ seat: turn.seat, action: choose(turn), by: 'player' });
    }
  }

  /** How the game ends if built-in bots play it out. This game stays where it is. */
  playout({ action, seat, bots = 'random', seed }: PlayoutOptions = {}): Playout {
    const choose = this.chooser(bySeat(bots, this.seats), seed);
    const game = this.table.game.copy();
    if (action !== undefined) game.play(this.checkedMove(action, seat ?? this.seat));
    const result = this.table.result ?? this.table.placed(game.playOut(choose));
    const standings = result.standings.toSorted((a, b) => a.seat - b.seat);
    return {
      wins: standings.map((standing) => shareOfWin(result, standing.seat)),
      totals: standings.map(({ total }) => total),
    };
  }

  private get seats() {
    return this.table.game.setup.seats;
  }

  private get rules() {
    return this.table.game.setup.rules;
  }

  private chooser(levels: readonly (BotLevel | null)[], seed: string | undefined) {
    const bots = botsOf(this.rules.type);
    const rng = rngFrom(seed);
    return (turn: Turn) => bots[levels[turn.seat] ?? 'random'](turn, rng);
  }

  private checkedMove(given: Action, seat: Seat | null) {
    const mover = this.toMove(seat);
    const action = actionOrFault(given, this.rules, () => promptIdOf(this.table.stored.match));
    if (typeof action === 'string') throw invalidField('action', action);
    return { seat: mover, action, by: 'player' } as const;
  }

  private toMove(seat: Seat | null): Seat {
    if (this.result) requireActive(this.table.stored.match, 'no move can be made');
    if (seat !== null && this.waitingOn.includes(this.known(seat))) return seat;
    throw new Refusal('not_your_turn', `The game waits on seat ${this.waitingOn.join(', ')}.`);
  }

  private known(seat: Seat): Seat {
    return knownSeat(seat, this.seats);
  }
}

function rngFrom(seed: string | undefined): RandomSource {
  return seed === undefined ? RandomSource.unpredictable() : RandomSource.seeded(seed);
}
