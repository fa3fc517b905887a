import { itemAt } from '../../base/lists.js';
import { showAuction, showAuctionEvent } from '../open-auction.js';
import { maySee, unknownEvent, type Viewer } from '../rules.js';
import type { Seat } from '../seats.js';
import type { Event, Holding, Sale, State, View } from './types.js';

export function view(state: State, seat: Seat | null): View {
  const { phase, seats } = state;
  const { auction, bids, highBidder, passed } = showAuction(state.auction, seats);
  return {
    phase: phase === 'dealing' ? 'buying' : phase,
    round: state.round,
    rounds: state.rounds,
    opener: state.opener,
    table: state.table,
    auction,
    bids,
    highBidder,
    passed,
    lastReveal: state.lastReveal?.map(showSale) ?? null,
    mine: seat === null ? null : showMine(state, seat),
    holdings: phase === 'finished' ? state.holdings.map(showHolding) : null,
  };
}

export function showEvent(event: Event, viewer: Viewer): object {
  switch (event.type) {
    case 'dealt': {
      const { opener, cash, decks } = event.data;
      return viewer.gameOver ? { opener, cash, decks } : { opener, cash };
    }
    case 'propertiesOffered':
      return { cards: event.data.cards };
    case 'bidPlaced':
    case 'passed':
      return showAuctionEvent(event);
    case 'propertyTaken': {
      const { seat, card, paid } = event.data;
      return { seat, card, paid };
    }
    case 'checksOffered':
      return { checks: event.data.checks };
    case 'propertySelected': {
      const { seat, card, by } = event.data;
      return maySee(viewer, seat) ? { seat, card, by } : { seat, by };
    }
    case 'propertiesSold':
      return { sales: event.data.sales.map(showSale) };
    default:
      return unknownEvent(event);
  }
}

function showMine(state: State, seat: Seat): View['mine'] {
  const { cash, properties, checks } = itemAt(state.holdings, seat);
  return { cash, properties, checks, selection: state.selections?.[seat] ?? null };
}

function showHolding({ cash, properties, checks }: Holding): Holding {
  return { cash, properties, checks };
}

function showSale({ seat, card, check }: Sale): Sale {
  return { seat, card, check };
}
