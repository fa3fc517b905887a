import { itemAt } from '../../base/lists.js';
import type { Chance } from '../chance.js';
import { highestBid } from '../open-auction.js';
import type { OpenAuction } from '../rules.js';
import { unseal, type SealedRound } from '../sealed-round.js';
import { clockwiseFrom, type Seat } from '../seats.js';
import { UNSOLD_MARKET } from './components.js';
import { deal } from './deal.js';
import { nextBidder } from './legal.js';
import type { Event, Lot, State } from './types.js';

export function advance(state: State, chance: Chance): Event[] {
  const { phase, lot, auction, sealedBids } = state;
  if (phase === 'dealing') return [deal(state, chance)];
  if (phase === 'finished' || phase === 'trade') return [];
  if (lot && auction) return closeAuction(state, lot, auction);
  if (lot && sealedBids) return revealBids(state, lot, sealedBids);

  const { card, withBuyer } = itemAt(state.deck, 0);
  return [{ type: 'lotOffered', data: { card, withBuyer, seller: null } }];
}

function closeAuction(state: State, lot: Lot, auction: OpenAuction): Event[] {
  if (nextBidder(auction) !== null) return [];
  return [award(state, lot, auction.highBidder, highestBid(auction))];
}

function revealBids(state: State, lot: Lot, sealedBids: SealedRound): Event[] {
  const bids = unseal(sealedBids);
  if (!bids) return [];
  const highest = Math.max(...bids);
  const tied = clockwiseFrom(state.opener, state.seats).filter((seat) => bids[seat] === highest);
  const winner = highest > 0 ? itemAt(tied, 0) : null;
  return [
    { type: 'sealedBidsRevealed', data: { card: lot.card, bids, winner } },
    award(state, lot, winner, highest),
  ];
}

function award({ opener }: State, lot: Lot, seat: Seat | null, paid: number): Event {
  const { card, withBuyer, seller } = lot;
  if (seat !== null) return { type: 'lotWon', data: { seat, card, withBuyer, seller, paid } };
  const market = seller === null ? UNSOLD_MARKET : null;
  return { type: 'lotUnsold', data: { card, withBuyer, seller, market, trader: seller ?? opener } };
}
