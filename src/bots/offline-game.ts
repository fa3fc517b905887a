import type { Chance } from '../engine/chance.js';
import { decideOrRefuse } from '../engine/play.js';
import type { Action, GameEvent, Move, Outcome, Rules } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import type { Result } from '../engine/standings.js';
import type { Turn } from './strategy.js';

export interface Setup {
  readonly rules: Rules;
  readonly options: object;
  readonly seats: number;
  readonly chance: Chance;
  /** True unless it is set to false, as on a server. */
  readonly autoplayForced?: boolean;
}

/**
 * A game played straight through the engine, with no lobby or clock. The arena, the simulator and
 * the generic search all play on it.
 */
export class OfflineGame {
  /** Empty once the game is over. */
  waitingOn: readonly Seat[];
  /** Set by the move that ends the game. */
  outcome: Outcome | null = null;
  private readonly shownTo: GameEvent[][] = [];

  /** `events` are the rules' own that led to `state`. Without them, call `advance` to deal. */
  constructor(
    readonly setup: Setup,
    public state = setup.rules.initial(setup.options, setup.seats),
    readonly events: GameEvent[] = [],
  ) {
    this.waitingOn = setup.rules.waitingOn(state);
  }

  copy(chance = this.setup.chance): OfflineGame {
    return new OfflineGame({ ...this.setup, chance }, this.state, [...this.events]);
  }

  /** Each turn of the seats that `plays`, until none can move. Play a move before taking the next. */
  *turns(plays: (seat: Seat) => boolean = () => true): Generator<Turn> {
    for (let seat; (seat = this.waitingOn.find(plays)) !== undefined;) yield this.turnOf(seat);
  }

  turnOf(seat: Seat): Turn {
    const { rules, options, seats } = this.setup;
    const events = () => {
      const shown = (this.shownTo[seat] ??= []);
      for (const event of this.events.slice(shown.length)) {
        shown.push({ type: event.type, data: rules.showEvent(event, { seat, gameOver: false }) });
      }
      return shown;
    };
    const { state } = this;
    const view = rules.view(state, seat);
    return { seat, seats, options, view, legal: rules.legal(state, seat), events };
  }

  /** Makes a waited-on seat's move, and all that follows by itself. Throws a Refusal if it is illegal. */
  play(move: Move): void {
    this.apply(this.decide(move));
    this.advance();
  }

  /** Plays on until someone has a choice to make, or the game is over. */
  advance(): this {
    const { rules, chance } = this.setup;
    for (;;) {
      const events = rules.advance(this.state, chance);
      this.apply(events);
      if (events.length > 0) continue;

      this.outcome = rules.outcome(this.state);
      this.waitingOn = this.outcome ? [] : rules.waitingOn(this.state);
      const forced = this.forcedMove();
      if (!forced) return this;
      this.apply(this.decide(forced));
    }
  }

  decide(move: Move): readonly GameEvent[] {
    return decideOrRefuse(this.setup.rules, this.state, move, this.setup.chance);
  }

  apply(events: readonly GameEvent[]): void {
    for (const event of events) {
      this.state = this.setup.rules.evolve(this.state, event);
      this.events.push(event);
    }
  }

  /** Plays to the end, with `choose` moving for every seat. */
  playOut(choose: (turn: Turn) => Action): Result {
    for (const turn of this.turns())
      this.play({ seat: turn.seat, action: choose(turn), by: 'bot' });
    return this.finalResult();
  }

  finalResult(): Result {
    if (!this.outcome) throw new Error(`${this.setup.rules.name} waits on nobody, but is not over`);
    return this.outcome.result;
  }

  private forcedMove(): Move | null {
    if (this.setup.autoplayForced === false) return null;
    for (const seat of this.waitingOn) {
      const action = this.setup.rules.forcedAction(this.state, seat);
      if (action) return { seat, action, by: 'forced' };
    }
    return null;
  }
}
