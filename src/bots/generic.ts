import { isDeepStrictEqual } from 'node:util';
import { itemAt, range, sum } from '../base/lists.js';
import type { Action, Rules } from '../engine/rules.js';
import { perSeat } from '../engine/seats.js';
import { shareOfWin } from '../engine/standings.js';
import { OfflineGame } from './offline-game.js';
import type { RandomSource } from './random-source.js';
import { chanceFrom, samplerOf } from './sampler.js';
import { bestChoice, compare, type Simulation } from './search.js';
import { noLoss, type GameBots, type Turn } from './strategy.js';

/** How many events a search may play through, so that a long game takes no longer than a short one. */
const EVENTS_TO_SEARCH = { steady: 2000, expert: 60_000 };
const EVENTS_FOR_CHANCES = 20_000;
const MOST_TRIED_OF_A_KIND = 16;

/** Bots for any game, from its rules alone. They search by playing sampled games out at random. */
export function genericBots(rules: Rules): GameBots {
  const random = ({ legal }: Turn, rng: RandomSource) =>
    randomAction(rules.actions(rng.pick(legal)), rng);

  function searchOf(turn: Turn, rng: RandomSource, eventBudget: number) {
    const { seat, seats, options } = turn;
    const events = turn.events().filter(({ type }) => Object.hasOwn(rules.schemas.events, type));
    const sampler = samplerOf(rules, { ...turn, events }, random);
    function sample(): OfflineGame {
      const nextEvent = sampler(rng);
      const game = new OfflineGame({ rules, options, seats, chance: chanceFrom(rng) });
      while (game.events.length < events.length) game.apply([nextEvent(game.state)]);
      return game;
    }
    let start = sample();
    const simulation: Simulation<Action> = {
      determinize: () => void (start = sample()),
      playOut(action, sharedRng) {
        const game = start.copy(chanceFrom(sharedRng));
        game.play({ seat, action, by: 'bot' });
        return shareOfWin(
          game.playOut((next) => random(next, sharedRng)),
          seat,
        );
      },
    };
    // One game played out shows about what each playout will cost.
    const trial = start.copy();
    trial.playOut((next) => random(next, rng));
    const playouts = eventBudget / (trial.events.length - events.length);
    const candidates = turn.legal.flatMap((entry) => spreadOut(rules.actions(entry)));
    return { simulation, playouts, best: bestChoice(candidates, simulation, playouts, rng) };
  }

  return {
    random,
    steady: (turn, rng) => searchOf(turn, rng, EVENTS_TO_SEARCH.steady).best,
    expert: (turn, rng, share = 1) => searchOf(turn, rng, EVENTS_TO_SEARCH.expert * share).best,
    judge(turn, played, rng, share = 1) {
      const { best, simulation, playouts } = searchOf(turn, rng, EVENTS_TO_SEARCH.expert * share);
      if (isDeepStrictEqual(best, played)) return noLoss(played);
      return { best, ...compare(best, played, simulation, playouts / 4, rng) };
    },
    chances({ seats, options, state }, rng, share = 1) {
      const wins = perSeat(seats, () => 0);
      for (let events = 0; events < EVENTS_FOR_CHANCES * share;) {
        const game = new OfflineGame({ rules, options, seats, chance: chanceFrom(rng) }, state);
        const result = game.advance().playOut((next) => random(next, rng));
        wins.forEach((won, seat) => (wins[seat] = won + shareOfWin(result, seat)));
        events += game.events.length;
      }
      return wins.map((won) => won / sum(wins));
    },
  };
}

/** One of the actions of a kind. A kind with no fields, such as a pass, takes no draw. */
export function randomAction<A extends Action>(actions: readonly A[], rng: RandomSource): A {
  const first = itemAt(actions, 0);
  return Object.keys(first).length > 1 ? rng.pick(actions) : first;
}

/** Evenly spaced, from the first to the last. */
function spreadOut(actions: readonly Action[]): readonly Action[] {
  if (actions.length <= MOST_TRIED_OF_A_KIND) return actions;
  const gap = (actions.length - 1) / (MOST_TRIED_OF_A_KIND - 1);
  return range(0, MOST_TRIED_OF_A_KIND - 1).map((step) => itemAt(actions, Math.round(step * gap)));
}
