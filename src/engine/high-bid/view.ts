import { itemAt } from '../../base/lists.js';
import { showAuction, showAuctionEvent } from '../open-auction.js';
import { maySee, unknownEvent, type Viewer } from '../rules.js';
import type { Seat } from '../seats.js';
import { callValueOf, scoreOf } from './scoring.js';
import type { Deal, Event, Holding, Lot, Reveal, Roll, State, Trade, View } from './types.js';

export function view(state: State, seat: Seat | null): View {
  const { phase, deck, markets, holdings } = state;
  const { auction, bids, highBidder, passed } = showAuction(state.auction, state.seats);
  return {
    phase: phase === 'dealing' ? 'auction' : phase,
    lotsLeft: deck.length,
    buyersLeft: deck.filter(({ withBuyer }) => withBuyer).length,
    opener: state.opener,
    lot: state.lot && showLot(state.lot),
    auction,
    bids,
    highBidder,
    passed,
    trade: state.trade && showTrade(state.trade),
    lastRoll: state.lastRoll && showRoll(state.lastRoll),
    lastReveal: state.lastReveal && showReveal(state.lastReveal),
    markets: { 25: markets[25], 50: markets[50], 75: markets[75], 100: markets[100] },
    handSizes: holdings.map(({ cards }) => cards.length),
    buyers: holdings.map(({ buyers }) => buyers),
    mine: seat === null ? null : showMine(state, seat),
    holdings: phase === 'finished' ? holdings.map(showHolding) : null,
  };
}

export function showEvent(event: Event, viewer: Viewer): object {
  switch (event.type) {
    case 'dealt':
      return showDeal(event.data, viewer);
    case 'lotOffered':
      return showLot(event.data);
    case 'bidPlaced':
    case 'passed':
      return showAuctionEvent(event);
    case 'sealedBidPlaced': {
      const { seat, amount, by } = event.data;
      return maySee(viewer, seat) ? { seat, amount, by } : { seat, by };
    }
    case 'sealedBidsRevealed':
      return showReveal(event.data);
    case 'lotWon': {
      const { seat, card, withBuyer, seller, paid } = event.data;
      return { seat, card, withBuyer, seller, paid };
    }
    case 'lotUnsold': {
      const { card, withBuyer, seller, market, trader } = event.data;
      return { card, withBuyer, seller, market, trader };
    }
    case 'diceRolled': {
      const { seat, card, market, bonusDie, bonus, by } = event.data;
      return { seat, card, market, bonusDie, bonus, by };
    }
    case 'cardSold': {
      const { seat, card, market, price } = event.data;
      return { seat, card, market, price };
    }
    case 'cardsBought': {
      const { seat, market, cards, paid, by } = event.data;
      return { seat, market, cards, paid, by };
    }
    case 'tradeEnded':
    case 'endCalled':
      return { seat: event.data.seat, by: event.data.by };
    default:
      return unknownEvent(event);
  }
}

function showDeal({ opener, cash, hands, decks }: Deal, viewer: Viewer): object {
  if (viewer.gameOver) return { opener, cash, hands, decks };
  if (viewer.seat === null) return { opener, cash };
  return { opener, cash, hands: hands.map((hand, seat) => (maySee(viewer, seat) ? hand : null)) };
}

function showMine({ options, holdings, sealedBids }: State, seat: Seat): View['mine'] {
  const holding = itemAt(holdings, seat);
  return {
    cash: holding.cash,
    cards: holding.cards,
    sealedBid: sealedBids?.[seat] ?? null,
    callValue: callValueOf(options.catalogue, holding),
    score: scoreOf(options.catalogue, holding),
  };
}

function showHolding({ cash, cards, buyers }: Holding): Holding {
  return { cash, cards, buyers };
}

function showLot({ card, withBuyer, seller }: Lot): Lot {
  return { card, withBuyer, seller };
}

function showTrade({ seat, salesLeft, offered, bought, newLot }: Trade): Trade {
  return { seat, salesLeft, offered, bought, ...(newLot && { newLot }) };
}

function showRoll({ seat, card, market, bonusDie, bonus }: Roll): Roll {
  return { seat, card, market, bonusDie, bonus };
}

function showReveal({ card, bids, winner }: Reveal): Reveal {
  return { card, bids, winner };
}
