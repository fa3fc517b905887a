import { GAMES } from '../engine/registry.js';
import { expert as expertAtForSale } from './for-sale/expert.js';
import * as forSaleReview from './for-sale/review.js';
import { steady as steadyAtForSale } from './for-sale/steady.js';
import { genericBots } from './generic.js';
import { chances } from './high-bid/chances.js';
import { expert } from './high-bid/expert.js';
import { judge } from './high-bid/judge.js';
import { random } from './high-bid/random.js';
import { steady as steadyAtHighBid } from './high-bid/steady.js';
import type { GameBots } from './strategy.js';

/** Optional, by game: bots that know it, in place of the generic ones. */
const TUNED: Readonly<Record<string, Partial<GameBots>>> = {
  'for-sale': { ...forSaleReview, expert: expertAtForSale, steady: steadyAtForSale },
  'high-bid': { random, steady: steadyAtHighBid, expert, judge, chances },
};

const BOTS = new Map(
  GAMES.map((rules) => [rules.type, { ...genericBots(rules), ...TUNED[rules.type] }]),
);

export function botsOf(type: string): GameBots {
  const bots = BOTS.get(type);
  if (!bots) throw new Error(`No built-in bot plays ${JSON.stringify(type)}`);
  return bots;
}
