import { GAMES } from '../engine/registry.js';
import * as forSale from './for-sale/expert.js';
import { steady as steadyAtForSale } from './for-sale/steady.js';
import { genericBots } from './generic.js';
import * as highBid from './high-bid/expert.js';
import { random } from './high-bid/random.js';
import { steady as steadyAtHighBid } from './high-bid/steady.js';
import type { GameBots } from './strategy.js';

/** Optional, by game: bots that know it, in place of the generic ones. */
const TUNED: Readonly<Record<string, Partial<GameBots>>> = {
  'for-sale': { ...forSale, steady: steadyAtForSale },
  'high-bid': { ...highBid, random, steady: steadyAtHighBid },
};

const BOTS = new Map(
  GAMES.map((rules) => [rules.type, { ...genericBots(rules), ...TUNED[rules.type] }]),
);

export function botsOf(type: string): GameBots {
  const bots = BOTS.get(type);
  if (!bots) throw new Error(`No built-in bot plays ${JSON.stringify(type)}`);
  return bots;
}
