import { itemAt } from '../../../../src/base/lists.js';
import type { RandomSource } from '../../../../src/bots/random-source.js';
import { findLegal, type Turn } from '../../../../src/bots/strategy.js';
import { BID_STEP } from '../../../../src/engine/for-sale/editions.js';
import { costOfPassing } from '../../../../src/engine/for-sale/legal.js';
import type { Action, ForSale } from '../../../../src/engine/for-sale/types.js';
import { PASS } from '../../../../src/engine/open-auction.js';
import { countOf, spreadOf, worthOf, type Count } from '../for-sale.js';
import { bestOf, clamp } from '../maths.js';
import { style, type Values } from '../style.js';

// For Sale. A determinized Monte Carlo search: shuffles the unseen cards and plays the phase out
// after each move, with one plain, noisy rule for every seat. It learns nothing about its rivals.

const PARAMETERS = {
  /** What a property counts for when a playout of the buying ends. */
  curve: [0.6, 1.1, 2],
  propertyWeight: [0.5, 0.9, 1.4],
  /** In playouts: dollars bid for each point of the table's spread, and the share of noise. */
  perPoint: [100, 300, 600],
  bidNoise: [0.1, 0.5, 1],
  /** In playouts: how closely the card sold follows the spread of the checks. */
  sellSlope: [0, 1.3, 3],
  sellNoise: [0.1, 0.4, 1],
} as const;
type Traits = Values<keyof typeof PARAMETERS>;

/** The rounds played out for one move, over all its choices. */
const ROUNDS_A_MOVE = 1200;

export const sampler = style('sampler', 'for-sale', PARAMETERS, play);

function play(turn: Turn<ForSale>, rng: RandomSource, traits: Traits): Action {
  const count = countOf(turn);
  const cards = findLegal(turn.legal, 'select')?.cards;
  if (cards) {
    const card = search(turn, cards, count.unseenChecks, rng, (first, tables) =>
      playSelling(turn, count, first, tables, rng, traits),
    );
    return { type: 'select', card };
  }
  const range = findLegal(turn.legal, 'bid');
  if (!range) return PASS;
  const amounts = [0, range.min, range.min + range.step].filter((amount) => amount <= range.max);
  const amount = search(turn, amounts, count.unseenProperties, rng, (first, tables) =>
    playBuying(turn, count, first, tables, rng, traits),
  );
  return amount === 0 ? PASS : { type: 'bid', amount };
}

type Tables = readonly (readonly number[])[];

function search(
  { seats, view }: Turn<ForSale>,
  choices: readonly number[],
  unseen: readonly number[],
  rng: RandomSource,
  playOut: (choice: number, tables: Tables) => number,
): number {
  const rounds = view.rounds - view.round + 1;
  const deck = [...unseen];
  const totals = choices.map(() => 0);
  for (let spent = 0; spent < ROUNDS_A_MOVE; spent += rounds * choices.length) {
    rng.shuffleInPlace(deck);
    const tables = [view.table];
    for (let round = 1; round < rounds; round++) {
      tables.push(deck.slice((round - 1) * seats, round * seats).sort((a, b) => a - b));
    }
    // Every choice meets the same luck.
    const key = rng.below(2 ** 31);
    choices.forEach((choice, index) => {
      rng.restart(key);
      totals[index] = itemAt(totals, index) + playOut(choice, tables);
    });
  }
  return bestOf(choices, (_, index) => itemAt(totals, index));
}

/** What the seat gains from here, if it first bids `first`, or passes on 0. */
function playBuying(
  turn: Turn<ForSale>,
  count: Count,
  first: number,
  tables: Tables,
  rng: RandomSource,
  traits: Traits,
): number {
  const { seats, view, options } = turn;
  const bidders = count.cash.map((cash, seat) => ({
    cash,
    bid: itemAt(view.bids, seat),
    isOut: itemAt(view.passed, seat),
    nerve: 0,
  }));
  const me = itemAt(bidders, turn.seat);
  let seat = turn.seat;
  let highest = Math.max(...view.bids);
  let opening: number | null = first;
  let worth = 0;

  for (const table of tables) {
    const top = itemAt(table, table.length - 1);
    for (const bidder of bidders) bidder.nerve = 1 + traits.bidNoise * rng.between(-1, 1);
    for (let gone = 0; ; seat = (seat + 1) % seats) {
      const bidder = itemAt(bidders, seat);
      if (bidder.isOut) continue;
      const card = itemAt(table, gone);
      const limit = Math.min(bidder.cash, (top - card) * traits.perPoint * bidder.nerve);
      const amount: number = opening ?? (highest + BID_STEP <= limit ? highest + BID_STEP : 0);
      opening = null;
      if (amount > 0) {
        highest = bidder.bid = amount;
        continue;
      }
      if (bidder === me) worth += worthOf(turn, card, traits.curve);
      bidder.cash -= card === top ? bidder.bid : costOfPassing(bidder.bid, options.refundRounding);
      if (card === top) break;
      bidder.isOut = true;
      gone++;
    }
    highest = 0;
    for (const bidder of bidders) {
      bidder.bid = 0;
      bidder.isOut = false;
    }
  }
  return me.cash + traits.propertyWeight * worth;
}

/** The checks that the seat takes from here, if it first sells `first`. */
function playSelling(
  { seat, seats }: Turn<ForSale>,
  count: Count,
  first: number,
  tables: Tables,
  rng: RandomSource,
  traits: Traits,
): number {
  const hands = count.hands.map((hand) => [...hand]);
  const widest = spreadOf(count.unseenChecks) + BID_STEP;
  let total = 0;
  tables.forEach((table, round) => {
    const place = 0.5 + traits.sellSlope * (spreadOf(table) / widest - (seats - 1) / (seats + 1));
    const played = hands.map((hand, owner) => {
      const share = clamp(place, 0, 1) + traits.sellNoise * rng.between(-1, 1);
      const usual = clamp(Math.floor(share * hand.length), 0, hand.length - 1);
      const index = round === 0 && owner === seat ? hand.indexOf(first) : usual;
      return itemAt(hand.splice(index, 1), 0);
    });
    const mine = itemAt(played, seat);
    total += itemAt(table, played.filter((card) => card < mine).length);
  });
  return total;
}
