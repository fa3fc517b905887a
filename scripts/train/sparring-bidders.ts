import type { Auctions } from '../../src/bots/for-sale/auctions.js';
import { chooseBid, type BuyingStyle } from '../../src/bots/for-sale/buying.js';
import type { GameParams } from '../../src/bots/for-sale/params.js';
import { STEADY_BUYING } from '../../src/bots/for-sale/steady.js';
import type { RandomSource } from '../../src/bots/random-source.js';

/** Bids for the seat whose turn it is. 0 is a pass. */
export type Bidding = (auctions: Auctions) => number;

/** A player who bids by rules of thumb, from misers to spendthrifts, and sometimes slips. */
export function randomBidder(table: GameParams, rng: RandomSource): Bidding {
  const style = rng.fraction() < 0.55 ? nearSteady(rng) : randomStyle(rng);
  const params = {
    ...table,
    worths: rng.fraction() < 0.3 ? table.worths : randomWorths(table, rng),
  };
  const slips = rng.pick([0, 0.03, 0.1]);
  return ({ table, roundsLeft, bidder: { cash, bid }, minBid }) => {
    if (minBid <= cash && rng.fraction() < slips) return rng.pick([0, minBid]);
    return chooseBid(style, { table, roundsLeft, cash, ownBid: bid, minBid }, params);
  };
}

function randomWorths({ worths, highestProperty }: GameParams, rng: RandomSource): number[] {
  const best = Math.max(...worths) * rng.between(0.75, 1);
  const curve = rng.between(1, 1.5);
  return worths.map((_, card) => best * (card / highestProperty) ** curve);
}

function nearSteady(rng: RandomSource): BuyingStyle {
  const appetite = rng.between(0.6, 1.3);
  return {
    ...STEADY_BUYING,
    meanCard: STEADY_BUYING.meanCard * appetite,
    duel: STEADY_BUYING.duel * appetite * rng.between(0.8, 1.3),
    nextCard: rng.between(0, 0.25),
    eagerness: rng.between(0, 1.2),
    pacing: rng.between(0.3, 1.2),
    commitment: rng.between(0.3, 2),
    sunkCost: rng.between(0.4, 1),
    jump: rng.pick([0, 0, 0, 0.4, 0.7]),
    freeJump: rng.between(0, 0.8),
  };
}

function randomStyle(rng: RandomSource): BuyingStyle {
  // Many players bid up to a fixed limit, and ignore the cost of passing.
  const hasPlainLimit = rng.fraction() < 0.5;
  const ignoresCards = hasPlainLimit && rng.fraction() < 0.15;
  const appetite = ignoresCards ? 0 : rng.between(0.1, 0.65);
  const next = rng.fraction();
  const best = hasPlainLimit ? 4 * rng.fraction() : rng.fraction() ** 2;
  const mean = rng.fraction();
  const jump = rng.pick([0, 0, 0, 0.4, 0.8]);
  const share = appetite / (next + best + mean);
  return {
    nextCard: next * share,
    bestCard: best * share,
    meanCard: mean * share,
    duel: appetite * rng.between(0.7, 1.2),
    eagerness: rng.pick([0, 0, 0, 0.5, 1, 2]),
    allowance: ignoresCards ? rng.between(0.5, 2.2) : 0,
    pacing: rng.pick([0, 1, 1]) * rng.between(0, 1.2),
    maxPacing: rng.between(1, 2),
    commitment: hasPlainLimit ? Infinity : rng.between(0, 1.2),
    sunkCost: hasPlainLimit ? 0 : 1,
    jump,
    freeJump: rng.pick([jump, jump, 0.8]),
    tableSize: 0,
  };
}
