import { itemAt, range, sum } from '../../../../src/base/lists.js';
import { RandomSource } from '../../../../src/bots/random-source.js';
import type { Turn } from '../../../../src/bots/strategy.js';
import {
  BUYER_VALUE,
  PIECES_IN_A_SET,
  SETS_IN_A_GAME,
  STARTING_CASH,
} from '../../../../src/engine/high-bid/components.js';
import type { Action, HighBid } from '../../../../src/engine/high-bid/types.js';
import { bidUpTo, gainFromLot, salesWithLot, trade, type Appraisal } from '../high-bid-moves.js';
import { holdingOf, marketCards, piecesOf, rivalsOf } from '../high-bid.js';
import { mean } from '../maths.js';
import { style, type Values } from '../style.js';

// High Bid. Imagines two dozen futures, each with some pieces and Buyers on offer, and values a
// hand by the best that it could do in each. It sets its sealed bids by those that won before.

const PARAMETERS = {
  /** The chance that an unseen piece comes on offer, and the lots over which it fades at the end. */
  supply: [0.1, 0.25, 0.7],
  fade: [1, 10, 40],
  /** The most Buyers that a future brings. */
  buyerSupply: [0, 1.8, 4],
  /** What it expects to pay for a piece, and for a Buyer beyond what that scores by itself. */
  pieceCost: [0, 400, 500],
  buyerCost: [0, 240, 600],
  resale: [1, 2.2, 3.2],
  /** What each sale that a lot would allow is worth. */
  perSale: [0, 19, 80],
  eagerness: [0, 0.39, 0.8],
  cashNeed: [1, 3.5, 6],
  openShare: [0.25, 0.53, 0.9],
  sealedShare: [0.25, 0.5, 0.9],
  /** How its bids grow with its cash against its rivals'. */
  pace: [0, 0.3, 0.6],
  /** The most that it shades a sealed bid towards the last winning one. */
  shading: [0.1, 0.67, 1],
  jump: [0, 0.17, 0.9],
} as const;
type Traits = Values<keyof typeof PARAMETERS>;

const FUTURES = 24;

// Drawn once, so that it does not sell a piece just because one draw was gloomy. Each piece's luck
// is spread evenly over the futures.
const LUCK = (() => {
  const rng = RandomSource.seeded('futures');
  return range(1, SETS_IN_A_GAME.max * PIECES_IN_A_SET.max).map(() => {
    const luck = range(0, FUTURES - 1).map((future) => (future + 0.5) / FUTURES);
    rng.shuffleInPlace(luck);
    return luck;
  });
})();

export const prospector = style('prospector', 'high-bid', PARAMETERS, play);

function play(turn: Turn<HighBid>, rng: RandomSource, traits: Traits): Action {
  const { lot, lastReveal } = turn.view;
  const rivals = rivalsOf(turn);
  const { cash, cards } = holdingOf(turn);
  const seen = marketCards(turn).concat(cards, ...rivals.map((rival) => rival.cards));
  if (lot && !seen.includes(lot.card)) seen.push(lot.card);
  const appraise = appraisal(turn, piecesOf(turn, seen), traits);
  if (!lot) return trade(turn, appraise, traits);

  const gain = gainFromLot(turn, appraise, traits.resale) + traits.perSale * salesWithLot(turn);
  const usualCash = (STARTING_CASH + mean(rivals.map((rival) => rival.cash))) / 2;
  const worth = gain * (cash / usualCash) ** traits.pace;
  if (!lot.withBuyer) return bidUpTo(turn, worth * traits.openShare, traits.jump);

  const limit = worth * traits.sealedShare;
  const excess = Math.max(0, limit - Math.max(BUYER_VALUE, ...(lastReveal?.bids ?? [])));
  return bidUpTo(turn, limit - excess * traits.shading * rng.fraction());
}

function appraisal(turn: Turn<HighBid>, seen: readonly number[], traits: Traits): Appraisal {
  const { view, options } = turn;
  const hope = Math.min(1, view.lotsLeft / traits.fade);
  const supply = traits.supply * hope;
  const buyerSupply = Math.min(view.buyersLeft, traits.buyerSupply * hope);

  return (cards, buyers) => {
    let total = 0;
    // For each future, what a Buyer would add to each set that falls one short.
    const lifts: (number[] | undefined)[] = [];
    piecesOf(turn, cards).forEach((held, set) => {
      if (held === 0) return;
      const { value, pieces } = itemAt(options.catalogue, set);
      const missing = pieces.length - held;
      const first = set * PIECES_IN_A_SET.max;
      const unseen = LUCK.slice(first, first + pieces.length - itemAt(seen, set));
      if (unseen.length < missing - 1) return;
      const whole = Math.max(0, value - missing * traits.pieceCost);
      const wild = value - BUYER_VALUE - (missing - 1) * traits.pieceCost;
      for (let future = 0; future < FUTURES; future++) {
        let offered = 0;
        for (const luck of unseen) if ((luck[future] as number) < supply) offered++;
        if (offered >= missing) total += whole;
        else if (offered === missing - 1 && wild > 0) (lifts[future] ??= []).push(wild);
      }
    });
    lifts.forEach((gains, future) => {
      if (!gains) return;
      if (gains.length > 1) gains.sort((a, b) => b - a);
      const more = Math.round((buyerSupply * (future + 0.5)) / FUTURES);
      const used = gains.slice(0, buyers + more);
      total += sum(
        used.map((lift, at) => (at < buyers ? lift : Math.max(0, lift - traits.buyerCost))),
      );
    });
    return total / FUTURES + buyers * BUYER_VALUE;
  };
}
