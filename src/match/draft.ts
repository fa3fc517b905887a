import { seededChance, type Chance } from '../engine/chance.js';
import { decideOrRefuse } from '../engine/play.js';
import type { GameEvent, Move } from '../engine/rules.js';
import { nextDeadline, reserveUsed } from './clock.js';
import { isMatchEvent, type MatchEvent, type StoredEvent } from './events.js';
import { evolve } from './fold.js';
import { requireActive, type Match, type Orders, type Position } from './match.js';
import { withPlaces } from './places.js';

/** What a command decided: the events to append, and the position they lead to. */
export interface Change extends Position {
  readonly events: readonly StoredEvent[];
}

export function finishesGame({ events }: Change): boolean {
  return events.some(({ type }) => type === 'gameFinished');
}

/** Collects a command's events. It is discarded if the command is refused. */
export class Draft implements Change {
  match: Match;
  orders: Orders;
  readonly events: StoredEvent[] = [];
  /** The time of its events. */
  readonly at: number;

  constructor({ match, orders }: Position, now: number) {
    this.match = match;
    this.orders = orders;
    // Another node's clock may be ahead of ours, and event times must never decrease.
    this.at = Math.max(now, match.updatedAt);
  }

  record(event: MatchEvent): this {
    this.append(event);
    return this;
  }

  /** Records one move. Call `advance` afterwards for the automatic steps that follow. */
  play(move: Move): this {
    const { rules } = this.match;
    const state = requireActive(this.match, 'no move can be made');
    const events = decideOrRefuse(rules, state, move, this.chance);
    const { seat, by } = move;
    const seconds =
      by === 'player' || by === 'timeout' ? reserveUsed(this.match, seat, this.at) : 0;
    for (const event of events) this.append(event);
    if (seconds > 0) this.record({ type: 'reserveUsed', data: { seat, seconds } });
    return this;
  }

  /** Plays on until someone has a choice to make, or the game is over. */
  advance(): this {
    this.beginAgreedPause();
    while (this.match.status === 'active' && this.match.state !== null) {
      if (!this.step(this.match.state)) break;
    }
    this.dropSpentOrders();
    return this;
  }

  private step(state: object): boolean {
    const { rules } = this.match;
    const events = rules.advance(state, this.chance);
    for (const event of events) this.append(event);
    if (events.length > 0) return true;

    const outcome = rules.outcome(state);
    if (outcome) {
      const result = withPlaces(outcome.result, this.match);
      this.record({ type: 'gameFinished', data: { reason: outcome.reason, result } });
      return true;
    }

    const move = this.automaticMove(state);
    if (move) this.play(move);
    return move !== null;
  }

  private automaticMove(state: object): Move | null {
    const { rules, terms, waitingOn } = this.match;
    for (const seat of waitingOn) {
      // Forced moves first. Otherwise one marked `by: 'player'` would reveal a standing order.
      const forced = terms.autoplayForced ? rules.forcedAction(state, seat) : null;
      if (forced) return { seat, action: forced, by: 'forced' };

      const order = this.orders[seat];
      if (order && rules.orderedAction && order.auction === rules.openAuction?.(state)?.number) {
        return { seat, action: rules.orderedAction(state, seat, order), by: 'player' };
      }
    }
    return null;
  }

  /**
   * Also when the last player who had yet to agree is replaced by a bot. It comes before any
   * standing order's move, which a replay makes as a command of its own.
   */
  private beginAgreedPause(): void {
    const { proposal } = this.match.pause;
    if (proposal?.awaiting.length === 0 && proposal.until > this.at) {
      this.record({ type: 'gamePaused', data: { until: proposal.until } });
    }
  }

  private dropSpentOrders(): void {
    const { rules, state, occupants } = this.match;
    const auction = state && rules.openAuction?.(state);
    const orders = Object.entries(this.orders);
    const standing = orders.filter(
      ([seat, order]) =>
        order?.auction === auction?.number &&
        auction?.passed[Number(seat)] === false &&
        occupants[Number(seat)]?.control === 'player',
    );
    if (standing.length < orders.length) this.orders = Object.fromEntries(standing);
  }

  readonly chance: Chance = (label) => {
    const { terms, occupants } = this.match;
    const entropy = occupants.map((occupant) => occupant.entropy);
    return seededChance(terms.seed, entropy)(label);
  };

  private append({ type, data }: GameEvent): void {
    const before = this.match;
    const event = { seq: before.seq + 1, at: this.at, type, data, deadline: before.deadline };
    this.match = evolve(before, event);

    // A new prompt restarts the clock, and only applying the event shows whether it opened one.
    event.deadline = this.deadlineAfter(event);
    if (event.deadline !== before.deadline)
      this.match = { ...this.match, deadline: event.deadline };
    this.events.push(event);
  }

  private deadlineAfter(event: GameEvent): number | null {
    const { status, deadline } = this.match;
    if (status !== 'lobby') return nextDeadline(this.match);
    const isExtension = isMatchEvent(event) && event.type === 'deadlineExtended';
    return deadline && isExtension ? deadline + event.data.seconds * 1000 : deadline;
  }
}
