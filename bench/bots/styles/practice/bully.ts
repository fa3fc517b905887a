import { itemAt, sum } from '../../../../src/base/lists.js';
import { roundDown } from '../../../../src/base/money.js';
import type { RandomSource } from '../../../../src/bots/random-source.js';
import { findLegal, type Turn } from '../../../../src/bots/strategy.js';
import type { Action, ForSale } from '../../../../src/engine/for-sale/types.js';
import { PASS } from '../../../../src/engine/open-auction.js';
import { countOf, laterPrices, spreadOf, wealthOf } from '../for-sale.js';
import { bestOf, chancesOfEachCount, clamp, mean, normal } from '../maths.js';
import { style, type Values } from '../style.js';

// For Sale. Sets a limit for each table and jumps towards it, or to what no rival can top.
// Sells by a noisy best reply to rivals who play higher cards when the checks differ more.

const PARAMETERS = {
  /** Dollars of limit for each point from the lowest card to the average one, and to the next. */
  perPoint: [0, 560, 1000],
  perNextPoint: [0, 130, 600],
  /** The limit's growth with each rival still in, its own wealth, and its bid so far. */
  crowd: [-0.5, -0.087, 1],
  pace: [0, 0.48, 1.5],
  commitment: [0, 0.27, 1],
  /** The share of its limit that it jumps to. */
  jump: [0.3, 0.39, 1],
  /** Where in their hands it expects rivals to play, and how surely. */
  rivalEagerness: [-0.5, 0.36, 0.5],
  rivalSlope: [0, 1.8, 3],
  rivalBlur: [0.1, 0.16, 1],
  /** The weight of what a card would fetch later. */
  patience: [0.4, 0.82, 1.6],
  noise: [100, 260, 1500],
} as const;
type Traits = Values<keyof typeof PARAMETERS>;

export const bully = style('bully', 'for-sale', PARAMETERS, play);

function play(turn: Turn<ForSale>, rng: RandomSource, traits: Traits): Action {
  const cards = findLegal(turn.legal, 'select')?.cards;
  return cards ? { type: 'select', card: select(turn, cards, rng, traits) } : bid(turn, traits);
}

function bid(turn: Turn<ForSale>, traits: Traits): Action {
  const range = findLegal(turn.legal, 'bid');
  if (!range) return PASS;
  const { table, bids, passed } = turn.view;
  const lowest = itemAt(table, 0);
  const stake =
    traits.perPoint * (mean(table) - lowest) + traits.perNextPoint * (itemAt(table, 1) - lowest);
  const limit =
    stake * (table.length - 1) ** traits.crowd * wealthOf(turn) ** traits.pace +
    traits.commitment * itemAt(bids, turn.seat);
  if (range.min > limit) return PASS;

  const rivalCash = countOf(turn).cash.filter((_, seat) => seat !== turn.seat && !passed[seat]);
  const amount = roundDown(Math.min(limit * traits.jump, Math.max(...rivalCash)), range.step);
  return { type: 'bid', amount: clamp(amount, range.min, range.max) };
}

function select(
  turn: Turn<ForSale>,
  cards: readonly number[],
  rng: RandomSource,
  traits: Traits,
): number {
  const { seats, view } = turn;
  const count = countOf(turn);
  const later = laterPrices(count);
  const spread = spreadOf(view.table) / (spreadOf(count.unseenChecks) + 1000);
  const place =
    0.5 + traits.rivalEagerness + traits.rivalSlope * (spread - (seats - 1) / (seats + 1));
  // All hands are the same size, so one list of weights serves for every rival.
  const weights = cards.map((_, index) =>
    Math.exp(-Math.abs((index + 0.5) / cards.length - place) / traits.rivalBlur),
  );
  const total = sum(weights);
  const rivals = count.hands.toSpliced(turn.seat, 1);

  return bestOf(cards, (card) => {
    const beats = rivals.map(
      (hand) => sum(weights.filter((_, index) => itemAt(hand, index) < card)) / total,
    );
    const check = sum(
      chancesOfEachCount(beats).map((chance, beaten) => chance * itemAt(view.table, beaten)),
    );
    return check - traits.patience * later(card) + traits.noise * normal(rng);
  });
}
