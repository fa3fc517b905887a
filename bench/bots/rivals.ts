import type { ArenaBot } from '../../src/bots/arena/arena-bot.js';
import { findLegal } from '../../src/bots/strategy.js';
import type { ForSale } from '../../src/engine/for-sale/types.js';
import { cardOf, type PropertySet } from '../../src/engine/high-bid/catalogue.js';
import { piecesHeld } from '../../src/engine/high-bid/scoring.js';
import type { HighBid } from '../../src/engine/high-bid/types.js';
import { itemAt, sum } from '../../src/engine/lists.js';
import { roundDown } from '../../src/engine/money.js';
import { PASS } from '../../src/engine/open-auction.js';
import type { GameTypes } from '../../src/engine/rules.js';

// Strategies that a person might write in an evening. They share no logic with the built-in bots,
// and were not among the opponents that those bots' weights were tuned against.

interface Sight<G extends GameTypes> {
  readonly view: G['view'];
  readonly options: G['options'];
  readonly legal: readonly G['legal'][];
}

function rival<G extends GameTypes>(
  name: string,
  strategy: (sight: Sight<G>) => G['action'],
): ArenaBot {
  return {
    name,
    level: null,
    choose: ({ state, options, you }) =>
      strategy({ view: state ?? {}, options, legal: you?.prompt?.legal ?? [] }),
  };
}

type ForSaleView = ForSale['view'];

const topOf = ({ table }: ForSaleView) => Math.max(...table);
const spreadOf = ({ table }: ForSaleView) => Math.max(...table) - Math.min(...table);
const meanOf = ({ table }: ForSaleView) => sum(table) / table.length;

/** `keenness` runs from 0, the worst property in hand, to 1, the best. */
function forSaleRival(
  name: string,
  limit: (view: ForSaleView) => number,
  keenness: (view: ForSaleView) => number,
): ArenaBot {
  return rival<ForSale>(name, ({ view, legal }) => {
    const cards = findLegal(legal, 'select')?.cards;
    if (cards) {
      const place = Math.floor(keenness(view) * cards.length);
      return {
        type: 'select',
        card: itemAt(cards, Math.max(0, Math.min(cards.length - 1, place))),
      };
    }
    const bid = findLegal(legal, 'bid');
    return bid && bid.min <= limit(view) ? { type: 'bid', amount: bid.min } : PASS;
  });
}

interface Habits {
  /** The most it pays for a piece, when it holds this many of the set. */
  limit(set: PropertySet, held: number, withBuyer: boolean): number;
  keeps(set: PropertySet, held: number, lotsLeft: number): boolean;
}

/** Each calls the end as soon as it may, and buys two or more pieces that it would keep. */
function highBidRival(name: string, habits: Habits): ArenaBot {
  return rival<HighBid>(name, ({ view, options: { catalogue }, legal }) => {
    const pieces = piecesHeld(catalogue, view.mine?.cards ?? []);
    const standing = (card: string) => {
      const { set } = cardOf(catalogue, card);
      return [set, pieces.get(set) ?? 0] as const;
    };
    const keeps = (card: string) => habits.keeps(...standing(card), view.lotsLeft);

    if (view.lot) {
      const limit = habits.limit(...standing(view.lot.card), view.lot.withBuyer);
      const sealed = findLegal(legal, 'sealedBid');
      if (sealed) {
        return { type: 'sealedBid', amount: Math.min(sealed.max, roundDown(limit, sealed.step)) };
      }
      const bid = findLegal(legal, 'bid');
      return bid && bid.min <= limit ? { type: 'bid', amount: bid.min } : PASS;
    }

    const card = findLegal(legal, 'sell')?.cards.find((held) => !keeps(held));
    if (card !== undefined) return { type: 'sell', card };
    const { markets = [], budget = 0 } = findLegal(legal, 'buy') ?? {};
    for (const { market, offers } of markets) {
      const wanted = offers.filter((offer) => keeps(offer.card)).slice(0, 3);
      if (wanted.length < 2 || sum(wanted.map(({ price }) => price)) > budget) continue;
      return { type: 'buy', market, cards: wanted.map((offer) => offer.card) };
    }
    return { type: findLegal(legal, 'callEnd') ? 'callEnd' : 'done' };
  });
}

const pieceOf = ({ pieces }: PropertySet) => sum(pieces.map(({ value }) => value)) / pieces.length;
const isWithinReach = (set: PropertySet, held: number, lotsLeft: number) =>
  held >= set.pieces.length - 1 || (held >= 2 && lotsLeft > 3);

export const NEVER_BIDS = highBidRival('never bids', { limit: () => 0, keeps: isWithinReach });

/** Keeps nothing. It bids a share of a piece's value, to sell it on, and a sum for a Buyer. */
export function sellsEverything(pieceShare: number, forBuyer: number): ArenaBot {
  return highBidRival('sells everything', {
    limit: (set, _held, withBuyer) => pieceOf(set) * pieceShare + (withBuyer ? forBuyer : 0),
    keeps: () => false,
  });
}

export const PLAIN_COLLECTOR = highBidRival('plain collector', {
  limit: (set, held, withBuyer) =>
    Math.max(pieceOf(set) / 3, (set.value / 2) * (held / set.pieces.length) ** 2) +
    (withBuyer ? 400 : 0),
  keeps: isWithinReach,
});

const BIG_SPENDER = highBidRival('big spender', {
  limit: (set, held, withBuyer) =>
    (held >= 2 ? set.value / set.pieces.length : 50) + (withBuyer ? 650 : 0),
  keeps: isWithinReach,
});

export const RIVALS: Readonly<Record<string, readonly ArenaBot[]>> = {
  'for-sale': [
    forSaleRival(
      'miser',
      () => 1000,
      (view) => (meanOf(view) - 4000) / 8000,
    ),
    forSaleRival(
      'budgeter',
      (view) => (1.7 * (view.mine?.cash ?? 0)) / (view.rounds - view.round + 1),
      (view) => (topOf(view) - 8000) / 7000,
    ),
    forSaleRival(
      'spread bidder',
      (view) => spreadOf(view) * 330,
      (view) => (spreadOf(view) - 3000) / 11_000,
    ),
  ],
  'high-bid': [sellsEverything(0.5, 400), PLAIN_COLLECTOR, BIG_SPENDER],
};
