import { itemAt, sum } from '../../../../src/base/lists.js';
import type { RandomSource } from '../../../../src/bots/random-source.js';
import type { Turn } from '../../../../src/bots/strategy.js';
import {
  BID_STEP,
  BUYER_VALUE,
  CALL_THRESHOLD,
  STARTING_CASH,
} from '../../../../src/engine/high-bid/components.js';
import { callValueOf, scoreOf } from '../../../../src/engine/high-bid/scoring.js';
import type { Action, HighBid, Holding } from '../../../../src/engine/high-bid/types.js';
import { bidUpTo, gainFromLot, salesWithLot, trade, type Appraisal } from '../high-bid-moves.js';
import { holdingOf, marketCards, piecesOf, rivalsOf } from '../high-bid.js';
import { clamp, normal } from '../maths.js';
import { style, type Values } from '../style.js';

// High Bid. Counts the cards to find each set's odds in the lots that the game should still last.
// It pays to keep a piece from a rival, and calls the end only when its count puts it ahead.

const PARAMETERS = {
  /** The lots that it expects: from the start, and the least, as the leader nears a call. */
  horizon: [8, 14, 32],
  lastLots: [1, 9, 15],
  /** The chance of having a Buyer for a set when none is in hand for it. */
  buyerHope: [0, 0.57, 1],
  /** What it expects to pay for each piece that it lacks. */
  pieceCost: [0, 390, 500],
  resale: [1, 2.2, 3.2],
  /** What each sale that a lot would allow is worth. */
  perSale: [0, 15, 80],
  eagerness: [0, 0.53, 0.8],
  cashNeed: [1, 4.9, 6],
  /** The weight of what the lot would add to a rival's score. */
  spite: [0, 0.55, 0.8],
  openShare: [0.25, 0.57, 0.9],
  sealedShare: [0.25, 0.46, 0.9],
  pace: [0, 0.18, 0.6],
  /** What it adds to a rival's counted score for the cards it has not seen. */
  caution: [-1000, 280, 2000],
  noise: [25, 63, 200],
} as const;
type Traits = Values<keyof typeof PARAMETERS>;

export const actuary = style('actuary', 'high-bid', PARAMETERS, play);

function play(turn: Turn<HighBid>, rng: RandomSource, traits: Traits): Action {
  const { lot, mine } = turn.view;
  const { catalogue } = turn.options;
  const rivals = rivalsOf(turn);
  const appraise = appraisal(turn, rivals, traits);
  if (!lot) {
    const best = Math.max(...rivals.map((rival) => scoreOf(catalogue, rival)));
    return trade(turn, appraise, traits, (mine?.score ?? 0) > best + traits.caution);
  }

  const threats = rivals.map((rival) => {
    const won = { ...rival, cards: [...rival.cards, lot.card] };
    return rival.cards.includes(lot.card) ? 0 : scoreOf(catalogue, won) - scoreOf(catalogue, rival);
  });
  const gain =
    gainFromLot(turn, appraise, traits.resale) +
    traits.perSale * salesWithLot(turn) +
    (traits.spite * Math.max(...threats)) / rivals.length;
  const worth = gain * (holdingOf(turn).cash / STARTING_CASH) ** traits.pace;
  if (!lot.withBuyer) return bidUpTo(turn, worth * traits.openShare);

  const enough = Math.max(...rivals.map(({ cash }) => cash)) + BID_STEP;
  return bidUpTo(turn, Math.min(enough, worth * traits.sealedShare + traits.noise * normal(rng)));
}

function appraisal(turn: Turn<HighBid>, rivals: readonly Holding[], traits: Traits): Appraisal {
  const { view, options } = turn;
  const { catalogue } = options;
  const me = holdingOf(turn);
  const seen = marketCards(turn).concat(me.cards, ...rivals.map(({ cards }) => cards));
  if (view.lot && !seen.includes(view.lot.card)) seen.push(view.lot.card);
  const unseen = piecesOf(turn, seen).map((n, set) => itemAt(catalogue, set).pieces.length - n);

  const leader = Math.max(...[me, ...rivals].map((holding) => callValueOf(catalogue, holding)));
  const toGo = clamp((CALL_THRESHOLD - leader) / (CALL_THRESHOLD - STARTING_CASH), 0, 1);
  const lots = Math.min(view.lotsLeft, Math.max(traits.lastLots, traits.horizon * toGo));
  const comesUp = lots / Math.max(1, sum(unseen));
  const buyerHope = traits.buyerHope * Math.min(1, (view.buyersLeft * lots) / (view.lotsLeft + 1));

  return (cards, buyers) => {
    let worth = buyers * BUYER_VALUE;
    const lifts: number[] = [];
    piecesOf(turn, cards).forEach((held, set) => {
      if (held === 0) return;
      const { value, pieces } = itemAt(catalogue, set);
      const missing = pieces.length - held;
      const whole = atLeast(missing, itemAt(unseen, set), comesUp);
      worth += whole * Math.max(0, value - missing * traits.pieceCost);
      if (missing === 0) return;
      const oneShort = atLeast(missing - 1, itemAt(unseen, set), comesUp) - whole;
      lifts.push(oneShort * Math.max(0, value - BUYER_VALUE - (missing - 1) * traits.pieceCost));
    });
    lifts.sort((a, b) => b - a);
    return worth + sum(lifts.map((lift, at) => lift * buyerHope ** Math.max(0, at + 1 - buyers)));
  };
}

/** The binomial distribution's upper tail. */
function atLeast(needed: number, tries: number, chance: number): number {
  if (needed <= 0) return 1;
  if (needed > tries) return 0;
  return (
    chance * atLeast(needed - 1, tries - 1, chance) +
    (1 - chance) * atLeast(needed, tries - 1, chance)
  );
}
