import { itemAt } from '../base/lists.js';
import type { Chance } from '../engine/chance.js';
import { playMove, type Step } from '../engine/play.js';
import type { Action, GameEvent, Move, Rules } from '../engine/rules.js';
import { perSeat, type Seat } from '../engine/seats.js';
import type { Result } from '../engine/standings.js';
import type { Turn } from './strategy.js';

/** A game under way. `events` are the rules' own so far, without a lobby's. */
export interface EngineGame extends Step {
  readonly rules: Rules;
  readonly options: object;
  readonly seats: number;
  readonly chance: Chance;
}

/**
 * Plays a game to its end straight through the engine, which is several times faster than through
 * the server's commands and views. Forced moves are played unasked. Null after an illegal move.
 */
export function playToEnd(game: EngineGame, choose: (turn: Turn) => Action): Result | null {
  const { rules, options, seats, chance } = game;
  const log = [...game.events];
  const seenBy = perSeat(seats, (): GameEvent[] => []);
  let { state } = game;

  function forcedMove(waitingOn: readonly Seat[]): Move | null {
    for (const seat of waitingOn) {
      const action = rules.forcedAction(state, seat);
      if (action) return { seat, action, by: 'forced' };
    }
    return null;
  }

  function chosenMove(seat: Seat): Move {
    const events = () => {
      const seen = itemAt(seenBy, seat);
      for (const event of log.slice(seen.length)) {
        seen.push({ type: event.type, data: rules.showEvent(event, { seat, gameOver: false }) });
      }
      return seen;
    };
    const view = rules.view(state, seat);
    const turn = { seat, seats, options, view, legal: rules.legal(state, seat), events };
    return { seat, action: choose(turn), by: 'bot' };
  }

  for (;;) {
    const outcome = rules.outcome(state);
    if (outcome) return outcome.result;
    const waitingOn = rules.waitingOn(state);
    const move = forcedMove(waitingOn) ?? chosenMove(itemAt(waitingOn, 0));
    const step = playMove(rules, state, move, chance);
    if ('illegal' in step) return null;
    state = step.state;
    log.push(...step.events);
  }
}

/** 1 for a win, a part of 1 for a shared one, and 0 for a loss. */
export function shareOfWin({ winners }: Result, seat: Seat): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}
