import { ascending, itemAt, sum } from '../../src/base/lists.js';
import { Auctions } from '../../src/bots/for-sale/auctions.js';
import {
  affordableChoices,
  bidOf,
  type BiddingPolicy,
} from '../../src/bots/for-sale/bidding-policy.js';
import { ownersOf } from '../../src/bots/for-sale/hand-worth.js';
import { paramsOf, type GameParams } from '../../src/bots/for-sale/params.js';
import { SalesLeft, type Prospects } from '../../src/bots/for-sale/sales-left.js';
import type { RandomSource } from '../../src/bots/random-source.js';
import { pickBy } from '../../src/bots/regret-matching.js';
import { EDITIONS, ROUNDINGS, type EditionId } from '../../src/engine/for-sale/editions.js';
import { perSeat } from '../../src/engine/seats.js';
import { randomBidder, type Bidding } from './sparring-bidders.js';

// For Sale's auctions, to learn from. Selling is not played: hands count at their worth.

const EDITION_ODDS: readonly EditionId[] = [
  'gryphon',
  'gryphon',
  'gryphon',
  'gryphon',
  'iello',
  'ravensburger',
];

export function randomTable(rng: RandomSource): GameParams {
  const edition = rng.pick(EDITION_ODDS);
  const { refundRounding: usual, setups } = EDITIONS[edition];
  const refundRounding = rng.fraction() < 0.25 ? rng.pick(ROUNDINGS) : usual;
  return paramsOf({ edition, refundRounding }, rng.pick(setups).seats);
}

/** Self-play, or one learner among copies of a stranger, or a mixed table. */
export function lineupOf(
  learning: Bidding,
  policy: BiddingPolicy,
  params: GameParams,
  rng: RandomSource,
): Bidding[] {
  const { seats } = params;
  const other = () => stranger(policy, params, rng);
  const kind = rng.fraction();
  if (kind < 0.1) return perSeat(seats, () => learning);
  if (kind < 0.3)
    return perSeat(seats, (seat) => (seat === 0 || rng.fraction() < 0.5 ? learning : other()));
  const copied = other();
  return perSeat(seats, (seat) => (seat === 0 ? learning : copied));
}

/** Rules of thumb, or the policy itself with a leaning to stay in or to pass. */
export function stranger(policy: BiddingPolicy, params: GameParams, rng: RandomSource): Bidding {
  if (rng.fraction() < 0.88) return randomBidder(params, rng);
  const leaning = rng.between(-6, 6);
  return (auctions) => {
    const mix = mixOf(policy.run(auctions), affordableChoices(auctions), leaning);
    return bidOf(auctions, pickBy(mix, rng));
  };
}

/** The odds of each affordable choice, from the policy's outputs. */
export function mixOf(outputs: Float64Array, choices: number, towardsPassing = 0): number[] {
  const odds = [Math.exp(towardsPassing)];
  for (let choice = 1; choice < choices; choice++) {
    odds.push(Math.exp((outputs[choice] as number) - (outputs[0] as number)));
  }
  const total = sum(odds);
  return odds.map((each) => each / total);
}

export function playAuctions(
  players: readonly Bidding[],
  params: GameParams,
  rng: RandomSource,
  beforeAuction?: (auctions: Auctions) => void,
): Prospects {
  const { seats, rounds, checks, properties } = params;
  const auctions = new Auctions(params, rng.below(seats));
  const deck = [...properties];
  rng.shuffleInPlace(deck);
  while (!auctions.isOver) {
    beforeAuction?.(auctions);
    auctions.offer(ascending(deck.splice(0, seats)));
    while (auctions.table.length > 0) {
      const canBid = affordableChoices(auctions) > 1;
      auctions.play(canBid ? itemAt(players, auctions.turn)(auctions) : 0);
    }
  }
  const { bidders } = auctions;
  return new SalesLeft(seats, rounds, checks).estimate(
    bidders.map(({ cash }) => cash),
    ownersOf(bidders.map(({ hand }) => hand)),
  );
}
