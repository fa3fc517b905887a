import { range } from '../../engine/lists.js';
import { RandomSource } from '../random-source.js';
import type { BuyingStyle } from './buying.js';
import type { SellingStyle } from './selling.js';
import { STEADY_BUYING, STEADY_SELLING } from './steady.js';

/** One sort of player that an opponent might be. */
export interface OpponentModel {
  readonly buying: BuyingStyle;
  readonly selling: SellingStyle;
  /** How often it ignores its style and plays at random. */
  readonly randomRate: number;
  /** How likely an opponent is to be this one, before any of its moves is seen. */
  readonly prior: number;
}

const RANDOM_MODELS = 400;

export const STEADY_MODEL: OpponentModel = {
  buying: STEADY_BUYING,
  selling: STEADY_SELLING,
  randomRate: 0,
  prior: 0,
};

// This seed decides the models: changing its text changes how `expert` plays.
const rng = RandomSource.seeded('For Sale personas');

/** Mostly random styles, from low bidders to high, so the search is not tuned to one opponent. */
export const OPPONENT_MODELS: readonly OpponentModel[] = [
  { ...STEADY_MODEL, randomRate: 0.02, prior: 0.1 },
  { ...STEADY_MODEL, randomRate: 0.3, prior: 0.05 },
  { ...STEADY_MODEL, randomRate: 1, prior: 0.05 },
  ...range(1, RANDOM_MODELS).map(() => ({
    buying: randomBuyingStyle(),
    selling: randomSellingStyle(),
    randomRate: rng.pick([0.04, 0.1, 0.25]),
    prior: 0.8 / RANDOM_MODELS,
  })),
];

function randomBuyingStyle(): BuyingStyle {
  // Many players bid up to a fixed limit, and ignore the cost of passing.
  const hasPlainLimit = rng.fraction() < 0.5;
  const ignoresCards = hasPlainLimit && rng.fraction() < 0.3;
  const appetite = ignoresCards ? 0 : rng.between(0.04, 0.8);
  const [next, best, mean] = [
    rng.fraction(),
    hasPlainLimit ? 4 * rng.fraction() : rng.fraction() ** 2,
    rng.fraction(),
  ];
  const jump = rng.pick([0, 0, 0, 0, 0.4, 0.8]);
  const share = appetite / (next + best + mean);
  return {
    nextCard: next * share,
    bestCard: best * share,
    meanCard: mean * share,
    duel: appetite * rng.between(0.7, 1.2),
    eagerness: rng.pick([0, 0, 0, 0.5, 1, 2, 3]),
    allowance: rng.fraction() < (ignoresCards ? 0.6 : 0.1) ? rng.between(0.5, 2.2) : 0,
    pacing: rng.pick([0, 1, 1]) * rng.between(0, 1.2),
    maxPacing: rng.between(1, 2),
    commitment: hasPlainLimit ? Infinity : rng.between(0, 1.2),
    sunkCost: hasPlainLimit ? 0 : 1,
    jump,
    freeJump: rng.pick([jump, jump, jump, 0.8]),
    tableSize: 0,
  };
}

function randomSellingStyle(): SellingStyle {
  const byNumber = rng.pick([0, 0, 0.5, 1]);
  const flat = { spread: 0, downside: 0, bestCheck: 0, crowd: 0, byNumber };
  // Some always sell their worst property, or always their best.
  if (rng.fraction() < 0.06) return { ...flat, base: rng.pick([0, 1]) };

  const base = rng.between(0.35, 0.8);
  if (rng.fraction() < 0.15) {
    // With these three weights, keenness depends only on the mean check.
    const weight = rng.between(1, 3);
    return { ...flat, base, spread: -weight, downside: weight, bestCheck: weight };
  }

  const spread = rng.pick([0, 1, 1]) * rng.between(0.6, 2.4);
  const downside = rng.pick([0, 0, 1]) * rng.between(-1, 1.5);
  const bestCheck = spread === 0 || rng.fraction() < 0.3 ? rng.between(0.5, 1.8) : 0;
  const crowd = rng.pick([0, 0.1]);
  return { base, spread, downside, bestCheck, crowd, byNumber };
}
