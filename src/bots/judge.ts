import type { Assessment, Evidence } from '../match/review.js';
import { turnOf } from './built-in.js';
import { RandomSource } from './random-source.js';
import { botsOf } from './registry.js';
import { DECIDED, type Judgement } from './strategy.js';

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
export function assessmentOf({ best, cost, error, chance, moneyCost }: Judgement): Assessment {
  const isClear = cost >= Math.max(ERRORS_OF_NOISE * error, LEAST_COST);
  const isDecided = chance !== undefined && (chance < DECIDED || chance - cost > 1 - DECIDED);
  return {
    expert: best,
    cost: isClear ? Math.round(Math.min(cost, 1) * 1000) / 1000 : null,
    ...(isDecided && moneyCost ? { moneyCost } : {}),
  };
}
