import { appended, ascending, itemAt, replaceAt, without } from '../../base/lists.js';
import { afterBid, afterPass, startAuction } from '../open-auction.js';
import { unknownEvent, type Writable } from '../rules.js';
import { startSealedRound } from '../sealed-round.js';
import { perSeat, type Seat } from '../seats.js';
import type { Event, Options, Sale, State } from './types.js';

export function initial(options: Options, seats: number): State {
  return {
    options,
    seats,
    phase: 'dealing',
    round: 0,
    rounds: 0,
    opener: 0,
    propertyDeck: [],
    checkDeck: [],
    table: [],
    auction: null,
    selections: null,
    lastReveal: null,
    holdings: perSeat(seats, () => ({ cash: 0, properties: [], checks: [] })),
  };
}

export function evolve(before: State, event: Event): State {
  const state = copyOf(before);
  const { seats, auction, selections } = state;
  switch (event.type) {
    case 'dealt': {
      const { opener, cash, decks } = event.data;
      state.phase = 'buying';
      state.rounds = decks.properties.length / seats;
      state.opener = opener;
      state.propertyDeck = decks.properties;
      state.checkDeck = decks.checks;
      state.holdings = perSeat(seats, () => ({ cash, properties: [], checks: [] }));
      return state;
    }
    case 'propertiesOffered':
      state.round += 1;
      state.propertyDeck = state.propertyDeck.slice(seats);
      state.table = event.data.cards;
      state.auction = startAuction(state.round, seats, state.opener);
      return state;
    case 'bidPlaced':
      state.auction = auction && afterBid(auction, event.data.seat, event.data.amount);
      return state;
    case 'passed':
      state.auction = auction && afterPass(auction, event.data.seat);
      return state;
    case 'propertyTaken':
      take(state, event.data.seat, event.data.card, event.data.paid);
      return state;
    case 'checksOffered':
      state.round = state.phase === 'selling' ? state.round + 1 : 1;
      state.phase = 'selling';
      state.checkDeck = state.checkDeck.slice(seats);
      state.table = event.data.checks;
      state.selections = startSealedRound(seats);
      return state;
    case 'propertySelected':
      state.selections = selections && replaceAt(selections, event.data.seat, event.data.card);
      return state;
    case 'propertiesSold':
      sell(state, event.data.sales);
      return state;
    default:
      return unknownEvent(event);
  }
}

function take(state: Writable<State>, seat: Seat, card: number, paid: number): void {
  const { cash, properties, checks } = itemAt(state.holdings, seat);
  const holding = { cash: cash - paid, properties: ascending(appended(properties, card)), checks };
  state.holdings = replaceAt(state.holdings, seat, holding);
  state.table = without(state.table, card);
  if (state.table.length > 0) return;
  state.auction = null;
  state.opener = seat;
}

function sell(state: Writable<State>, sales: readonly Sale[]): void {
  const holdings = state.holdings.slice();
  for (const { seat, card, check } of sales) {
    const { cash, properties, checks } = itemAt(holdings, seat);
    holdings[seat] = {
      cash,
      properties: without(properties, card),
      checks: appended(checks, check),
    };
  }
  state.holdings = holdings;
  state.phase = state.checkDeck.length > 0 ? 'selling' : 'finished';
  state.table = [];
  state.selections = null;
  state.lastReveal = sales;
}

/** Field by field, which V8 runs many times faster than it does `{ ...state }`. */
function copyOf(state: State): Writable<State> {
  return {
    options: state.options,
    seats: state.seats,
    phase: state.phase,
    round: state.round,
    rounds: state.rounds,
    opener: state.opener,
    propertyDeck: state.propertyDeck,
    checkDeck: state.checkDeck,
    table: state.table,
    auction: state.auction,
    selections: state.selections,
    lastReveal: state.lastReveal,
    holdings: state.holdings,
  };
}
