import { itemAt } from '../base/lists.js';
import { drawsFrom, type Chance } from '../engine/chance.js';
import type { Action, GameEvent, Move, Rules } from '../engine/rules.js';
import type { SeatKnowledge } from '../engine/secrets.js';
import { OfflineGame } from './offline-game.js';
import type { RandomSource } from './random-source.js';
import type { Turn } from './strategy.js';

/** Gives a game's events one by one, with their secrets. It takes the state that the last one led to. */
export type Sample = (state: object) => GameEvent;

/**
 * Returns a function that makes up a whole game, which would have shown the viewer just what they
 * know. `guess` makes the sealed moves that are in but not yet revealed.
 */
export function samplerOf(
  rules: Rules,
  known: SeatKnowledge,
  guess: (turn: Turn, rng: RandomSource) => Action,
): (rng: RandomSource) => Sample {
  const { options, seats, events } = known;
  const { secrets } = rules;
  const deal = secrets.dealer(known);
  const sealed = events.map(({ type, data }, index) => {
    const { seat, by } = data as Omit<Move, 'action'>;
    if (type !== secrets.sealedEvent || seat === known.seat) return null;
    let action: Action | null | undefined;
    for (let later = index + 1; !action && later < events.length; later++) {
      action = secrets.revealed?.(itemAt(events, later), seat);
    }
    return { seat, by, action };
  });

  return (rng) => {
    const chance = chanceFrom(rng);
    const game = new OfflineGame({ rules, options, seats, chance });
    function unhide(index: number): GameEvent {
      const event = itemAt(events, index);
      if (index === 0) return { type: event.type, data: { ...event.data, ...deal(chance('')) } };
      const move = sealed[index];
      if (!move) return event;
      const { seat, by } = move;
      // Everyone can see who made a move, and knows what the server plays on a timeout.
      const action =
        move.action ??
        (by === 'timeout' ? rules.harmlessAction(game.state, seat) : guess(game.turnOf(seat), rng));
      return itemAt(game.decide({ seat, action, by }), 0);
    }
    return (state) => {
      game.state = state;
      const event = unhide(game.events.length);
      game.events.push(event);
      return event;
    };
  };
}

/** Chance for a game that is only imagined, so need not be repeatable by its labels. */
export function chanceFrom(rng: RandomSource): Chance {
  const draws = drawsFrom(() => rng.fraction() * 2 ** 32);
  return () => draws;
}
