import { ascending, replaceAt, updateAt } from '../../base/lists.js';
import { afterBid, afterPass, startAuction } from '../open-auction.js';
import { unknownEvent } from '../rules.js';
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

export function evolve(state: State, event: Event): State {
  const { seats, auction, selections } = state;
  switch (event.type) {
    case 'dealt': {
      const { opener, cash, decks } = event.data;
      return {
        ...state,
        phase: 'buying',
        rounds: decks.properties.length / seats,
        opener,
        propertyDeck: decks.properties,
        checkDeck: decks.checks,
        holdings: perSeat(seats, () => ({ cash, properties: [], checks: [] })),
      };
    }
    case 'propertiesOffered':
      return {
        ...state,
        round: state.round + 1,
        propertyDeck: state.propertyDeck.slice(seats),
        table: event.data.cards,
        auction: startAuction(state.round + 1, seats, state.opener),
      };
    case 'bidPlaced':
      return {
        ...state,
        auction: auction && afterBid(auction, event.data.seat, event.data.amount),
      };
    case 'passed':
      return { ...state, auction: auction && afterPass(auction, event.data.seat) };
    case 'propertyTaken':
      return afterTaking(state, event.data.seat, event.data.card, event.data.paid);
    case 'checksOffered':
      return {
        ...state,
        phase: 'selling',
        round: state.phase === 'selling' ? state.round + 1 : 1,
        checkDeck: state.checkDeck.slice(seats),
        table: event.data.checks,
        selections: startSealedRound(seats),
      };
    case 'propertySelected':
      return {
        ...state,
        selections: selections && replaceAt(selections, event.data.seat, event.data.card),
      };
    case 'propertiesSold':
      return afterSelling(state, event.data.sales);
    default:
      return unknownEvent(event);
  }
}

function afterTaking(state: State, seat: Seat, card: number, paid: number): State {
  const table = state.table.filter((faceUp) => faceUp !== card);
  const holdings = updateAt(state.holdings, seat, ({ cash, properties, checks }) => ({
    cash: cash - paid,
    properties: ascending([...properties, card]),
    checks,
  }));
  return table.length > 0
    ? { ...state, table, holdings }
    : { ...state, table, holdings, auction: null, opener: seat };
}

function afterSelling(state: State, sales: readonly Sale[]): State {
  const holdings = sales.reduce(
    (before, { seat, card, check }) =>
      updateAt(before, seat, ({ cash, properties, checks }) => ({
        cash,
        properties: properties.filter((held) => held !== card),
        checks: [...checks, check],
      })),
    state.holdings,
  );
  const phase = state.checkDeck.length > 0 ? 'selling' : 'finished';
  return { ...state, phase, table: [], selections: null, lastReveal: sales, holdings };
}
