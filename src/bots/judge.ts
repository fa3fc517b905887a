import { toThousandths } from '../base/statistics.js';
import type { Assessment, Evidence } from '../match/review.js';
import { turnOf } from './built-in.js';
import { RandomSource } from './random-source.js';
import { botsOf } from './registry.js';
import { fateOf, type Judgement } from './strategy.js';

const ERRORS_OF_NOISE = 2;
/** Stands for the estimator's own error, which no amount of sampling shows. */
const LEAST_COST = 0.02;

/** Seeded by the decision's place in the game, so that a copy of a game gets the same review. */
export function assess({ game, events, played }: Evidence, searchBudget?: number): Assessment {
  const rng = RandomSource.seeded(`review ${game.seq}`);
  const turn = turnOf(game, () => events);
  return assessmentOf(botsOf(game.type).judge(turn, played, rng, searchBudget));
}

/** Keeps only the costs that are clear. */
export function assessmentOf(judgement: Judgement): Assessment {
  const { best, cost, error, moneyCost } = judgement;
  const isClear = cost >= Math.max(ERRORS_OF_NOISE * error, LEAST_COST);
  return {
    expert: best,
    cost: isClear ? toThousandths(Math.min(cost, 1)) : null,
    ...(moneyCost && fateOf(judgement) !== 'open' ? { moneyCost } : {}),
  };
}
