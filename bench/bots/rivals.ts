import { sum } from '../../src/base/lists.js';
import { roundDown } from '../../src/base/money.js';
import type { ArenaBot } from '../../src/bots/arena/arena-bot.js';
import { findLegal, type Turn } from '../../src/bots/strategy.js';
import { cardOf, type PropertySet } from '../../src/engine/high-bid/catalogue.js';
import { piecesHeld } from '../../src/engine/high-bid/scoring.js';
import type { HighBid } from '../../src/engine/high-bid/types.js';
import { PASS } from '../../src/engine/open-auction.js';

// High Bid strategies that a person might write in an evening, for bench/house-figures.ts.

type Sight = Pick<Turn<HighBid>, 'view' | 'options' | 'legal'>;

interface Habits {
  /** The most it pays for a piece, when it holds this many of the set. */
  limit(set: PropertySet, held: number, withBuyer: boolean): number;
  keeps(set: PropertySet, held: number, lotsLeft: number): boolean;
}

/** Each calls the end as soon as it may, and buys two or more pieces that it would keep. */
function highBidRival(name: string, habits: Habits): ArenaBot {
  function play({ view, options: { catalogue }, legal }: Sight): HighBid['action'] {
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
  }
  return {
    name,
    level: null,
    choose: ({ state, options, you }) =>
      play({ view: state, options, legal: you?.prompt?.legal } as Sight),
  };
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
