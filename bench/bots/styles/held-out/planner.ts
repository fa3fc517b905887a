import { itemAt } from '../../../../src/base/lists.js';
import type { RandomSource } from '../../../../src/bots/random-source.js';
import { findLegal, type Turn } from '../../../../src/bots/strategy.js';
import { costOfPassing } from '../../../../src/engine/for-sale/legal.js';
import type { Action, ForSale } from '../../../../src/engine/for-sale/types.js';
import { PASS } from '../../../../src/engine/open-auction.js';
import { countOf, laterPrices, wealthOf, worthOf } from '../for-sale.js';
import { bestOf, logistic, mean } from '../maths.js';
import { style, type Values } from '../style.js';

// For Sale. Solves the rest of the auction backwards, against rivals who drop out by chance as the
// price rises. Sells by a short fictitious play between the counted hands.

const PARAMETERS = {
  curve: [0.6, 1.2, 2],
  /** What a dollar costs it, and how much more as its cash runs short. */
  cashPrice: [0.7, 2.3, 2.5],
  thrift: [0, 0.71, 1.2],
  /** Rivals stay to about this share of the gain in sight plus `rivalBase`, give or take the blur. */
  rivalShare: [0.2, 0.39, 2],
  rivalBase: [-1000, 1100, 3000],
  rivalBlur: [300, 2500, 3000],
  /** The weight of what a card would fetch later. */
  patience: [0.4, 0.57, 1.6],
  /** The share of the imagined sales, the last ones, from which it draws its card. */
  memory: [0.1, 0.54, 1],
} as const;
type Traits = Values<keyof typeof PARAMETERS>;

const STEPS_AHEAD = 8;
const IMAGINED_SALES = 16;

export const planner = style('planner', 'for-sale', PARAMETERS, play);

function play(turn: Turn<ForSale>, rng: RandomSource, traits: Traits): Action {
  if (!findLegal(turn.legal, 'select')) return bid(turn, traits);
  return { type: 'select', card: select(turn, rng, traits) };
}

function bid(turn: Turn<ForSale>, traits: Traits): Action {
  const range = findLegal(turn.legal, 'bid');
  if (!range) return PASS;
  const { min, step } = range;
  const { passed, table } = turn.view;
  const max = Math.min(range.max, min + STEPS_AHEAD * step);
  const worths = table.map((card) => worthOf(turn, card, traits.curve));
  const last = worths.length - 1;
  const gains = worths.slice(0, last).map((worth, gone) => mean(worths.slice(gone + 1)) - worth);
  const dollar = Math.max(1, traits.cashPrice / wealthOf(turn) ** traits.thrift);
  const rivalCash = Math.max(
    ...countOf(turn).cash.filter((_, seat) => seat !== turn.seat && !passed[seat]),
  );
  const known = new Map<number, number>();

  const ofPassing = (own: number, gone: number) =>
    itemAt(worths, gone) - dollar * costOfPassing(own, turn.options.refundRounding);

  /** The value of having bid `own`, with `gone` cards taken and `waiting` rivals yet to answer. */
  function ofWaiting(own: number, highest: number, gone: number, waiting: number): number {
    if (gone === last) return itemAt(worths, last) - dollar * own;
    const key = (((own / step) * 64 + highest / step) * 8 + gone) * 8 + waiting;
    let value = known.get(key);
    if (value !== undefined) return value;

    const next = highest + step;
    if (waiting === 0) {
      const raised = next <= max ? ofWaiting(next, next, gone, last - gone) : -Infinity;
      value = Math.max(ofPassing(own, gone), raised);
    } else {
      const limit = traits.rivalBase + traits.rivalShare * itemAt(gains, gone);
      const stays = next > rivalCash ? 0 : logistic((limit - next) / traits.rivalBlur);
      value = (1 - stays) * ofWaiting(own, highest, gone + 1, waiting - 1);
      if (stays > 0) value += stays * ofWaiting(own, next, gone, waiting - 1);
    }
    known.set(key, value);
    return value;
  }

  const ofBidding = (amount: number) => ofWaiting(amount, amount, 0, last);
  const amounts = [min, min + step, min + 2 * step].filter((amount) => amount <= max);
  const amount = bestOf(amounts, ofBidding);
  const passing = ofPassing(itemAt(turn.view.bids, turn.seat), 0);
  return ofBidding(amount) > passing ? { type: 'bid', amount } : PASS;
}

function select(turn: Turn<ForSale>, rng: RandomSource, traits: Traits): number {
  const count = countOf(turn);
  const later = laterPrices(count);
  const ledgers = count.hands.map((hand) =>
    hand.map((card) => ({ card, cost: traits.patience * later(card), earned: 0 })),
  );
  const played = count.hands.map((hand) => rng.pick(hand));
  const mine: number[] = [];
  for (let sale = 0; sale < IMAGINED_SALES; sale++) {
    ledgers.forEach((ledger, seat) => {
      played[seat] = Infinity;
      let best = itemAt(ledger, 0);
      for (const entry of ledger) {
        let beaten = 0;
        for (const card of played) if (card < entry.card) beaten++;
        entry.earned += itemAt(turn.view.table, beaten) - entry.cost;
        if (entry.earned > best.earned) best = entry;
      }
      played[seat] = best.card;
    });
    mine.push(itemAt(played, turn.seat));
  }
  return rng.pick(mine.slice(-Math.ceil(traits.memory * IMAGINED_SALES)));
}
