import { itemAt, sum } from '../../../../src/base/lists.js';
import type { RandomSource } from '../../../../src/bots/random-source.js';
import type { Turn } from '../../../../src/bots/strategy.js';
import { BUYER_VALUE, STARTING_CASH } from '../../../../src/engine/high-bid/components.js';
import type { Action, HighBid } from '../../../../src/engine/high-bid/types.js';
import { bidUpTo, gainFromLot, salesWithLot, trade, type Appraisal } from '../high-bid-moves.js';
import { holdingOf, piecesOf } from '../high-bid.js';
import { style, type Values } from '../style.js';

// High Bid. Values every set by a ladder of shares, one rung for each missing piece, and bids a part
// of what a lot adds, a step at a time. It looks at nobody else.

const PARAMETERS = {
  /** The share of its value that a set keeps with one piece missing, and with each further one. */
  oneShort: [0.2, 0.55, 0.9],
  rung: [0.15, 0.27, 0.7],
  /** How far a Buyer lifts a set towards the next rung, when it cannot complete it yet. */
  buyerLift: [0, 0.78, 1],
  /** Hope fades over this many last lots. */
  fade: [1, 12, 30],
  resale: [1, 1.9, 3.2],
  /** What each sale that a lot would allow is worth. */
  perSale: [0, 8.6, 80],
  eagerness: [0, 0.4, 0.8],
  cashNeed: [1, 4.8, 6],
  openShare: [0.25, 0.66, 0.9],
  sealedShare: [0.25, 0.5, 0.9],
  /** How its bids grow with its cash, and with the number of rivals. */
  pace: [0, 0.25, 0.6],
  crowd: [-0.2, -0.026, 0.4],
  noise: [0.05, 0.12, 0.4],
} as const;
type Traits = Values<keyof typeof PARAMETERS>;

export const collector = style('collector', 'high-bid', PARAMETERS, play);

function play(turn: Turn<HighBid>, rng: RandomSource, traits: Traits): Action {
  const { lot } = turn.view;
  const appraise = appraisal(turn, traits);
  if (!lot) return trade(turn, appraise, traits);

  const gain = gainFromLot(turn, appraise, traits.resale) + traits.perSale * salesWithLot(turn);
  const share = lot.withBuyer
    ? traits.sealedShare * (1 + traits.noise * rng.between(-1, 1))
    : traits.openShare;
  const wealth = (holdingOf(turn).cash / STARTING_CASH) ** traits.pace;
  return bidUpTo(turn, gain * share * wealth * (turn.seats - 1) ** traits.crowd);
}

function appraisal(turn: Turn<HighBid>, traits: Traits): Appraisal {
  const hope = Math.min(1, turn.view.lotsLeft / traits.fade);
  const shareWith = (missing: number) =>
    missing === 0 ? 1 : hope * traits.oneShort * traits.rung ** (missing - 1);

  return (cards, buyers) => {
    let worth = buyers * BUYER_VALUE;
    const lifts: number[] = [];
    piecesOf(turn, cards).forEach((held, set) => {
      if (held === 0) return;
      const { value, pieces } = itemAt(turn.options.catalogue, set);
      const missing = pieces.length - held;
      worth += value * shareWith(missing);
      if (missing === 0) return;
      const lift = value * (shareWith(missing - 1) - shareWith(missing));
      lifts.push(missing === 1 ? lift : lift * traits.buyerLift);
    });
    const used = lifts.sort((a, b) => b - a).slice(0, buyers);
    // A Buyer that fills a gap no longer scores by itself.
    return worth + sum(used.map((lift) => lift * (1 - BUYER_VALUE / (BUYER_VALUE + lift))));
  };
}
