import type { Assessment, Evidence } from '../match/review.js';
import { turnOf } from './built-in.js';
import { RandomSource } from './random-source.js';
import { botsOf } from './registry.js';

const ERRORS_OF_NOISE = 2;
/** Stands for the estimator's own error, which no amount of sampling shows. */
const LEAST_COST = 0.02;

/** Seeded from public facts, so that the same decision always gets the same assessment. */
export function assess({ game, events, played }: Evidence, searchBudget?: number): Assessment {
  const rng = RandomSource.seeded(`review ${game.id} ${game.seq}`);
  const turn = turnOf(game, () => events);
  const { best, cost, error } = botsOf(game.type).judge(turn, played, rng, searchBudget);
  const isClear = cost >= Math.max(ERRORS_OF_NOISE * error, LEAST_COST);
  return { expert: best, cost: isClear ? Math.round(Math.min(cost, 1) * 1000) / 1000 : null };
}
