import { CHOSEN_SEED_WARNING } from '../../base/words.js';
import type { Game, Summary } from '../../client/index.js';

export function hasChosenSeed(game: Game | Summary): boolean {
  return 'fairness' in game ? game.fairness.chosenSeed : game.chosenSeed;
}

/** Goes wherever a seat is offered. */
export function ChosenSeedWarning({ game }: { game: Game | Summary }) {
  return hasChosenSeed(game) ? <p class="fault">{CHOSEN_SEED_WARNING}</p> : null;
}
