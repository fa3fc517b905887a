import { appended, replaceAt, updateAt } from '../../base/lists.js';
import { afterBid, afterPass, startAuction } from '../open-auction.js';
import { unknownEvent, type Writable } from '../rules.js';
import { startSealedRound } from '../sealed-round.js';
import { perSeat, type Seat } from '../seats.js';
import { inCatalogueOrder, type CardId } from './catalogue.js';
import { SALES_PER_TRADE, type Market } from './components.js';
import type { Event, Lot, Markets, Options, Roll, State } from './types.js';

/** What comes into or goes out of a holding or a market. */
interface Change {
  readonly cash?: number;
  readonly buyers?: number;
  readonly gains?: readonly CardId[];
  readonly loses?: readonly CardId[];
}

export function initial(options: Options, seats: number): State {
  return {
    options,
    seats,
    phase: 'dealing',
    ending: null,
    opener: 0,
    deck: [],
    lot: null,
    auction: null,
    sealedBids: null,
    trade: null,
    auctions: 0,
    rolls: 0,
    lastRoll: null,
    lastReveal: null,
    markets: { 25: [], 50: [], 75: [], 100: [] },
    holdings: perSeat(seats, () => ({ cash: 0, cards: [], buyers: 0 })),
  };
}

export function evolve(before: State, event: Event): State {
  const state = copyOf(before);
  const { auction, sealedBids, trade } = state;
  switch (event.type) {
    case 'dealt': {
      const { opener, cash, hands, decks } = event.data;
      state.phase = 'auction';
      state.opener = opener;
      state.deck = decks.lots;
      state.holdings = hands.map((hand) => ({
        cash,
        cards: inCatalogueOrder(state.options.catalogue, hand),
        buyers: 0,
      }));
      return state;
    }
    case 'lotOffered':
      offer(state, event.data);
      return state;
    case 'bidPlaced':
      state.auction = auction && afterBid(auction, event.data.seat, event.data.amount);
      return state;
    case 'passed':
      state.auction = auction && afterPass(auction, event.data.seat);
      return state;
    case 'sealedBidPlaced':
      state.sealedBids = sealedBids && replaceAt(sealedBids, event.data.seat, event.data.amount);
      return state;
    case 'sealedBidsRevealed':
      state.lastReveal = event.data;
      return state;
    case 'lotWon': {
      const { seat, card, withBuyer, seller, paid } = event.data;
      closeLot(state, seat, state.options.holdNewLot ? card : undefined);
      changeHolding(state, seat, { cash: -paid, buyers: withBuyer ? 1 : 0, gains: [card] });
      if (seller !== null) changeHolding(state, seller, { cash: paid });
      return state;
    }
    case 'lotUnsold': {
      const { card, market, trader } = event.data;
      closeLot(state, trader);
      if (market === null) changeHolding(state, trader, { gains: [card] });
      else changeMarket(state, market, { gains: [card] });
      return state;
    }
    case 'diceRolled':
      roll(state, event.data);
      return state;
    case 'cardSold': {
      const { seat, card, market, price } = event.data;
      changeMarket(state, market, { gains: [card] });
      changeHolding(state, seat, { cash: price, loses: [card] });
      return state;
    }
    case 'cardsBought': {
      const { seat, market, cards, paid } = event.data;
      state.trade = trade && { ...trade, salesLeft: 0, bought: true };
      changeMarket(state, market, { loses: cards });
      changeHolding(state, seat, { cash: -paid, buyers: -1, gains: cards });
      return state;
    }
    case 'tradeEnded':
      if (state.deck.length === 0) return finish(state, 'deckEmpty');
      state.phase = 'auction';
      state.trade = null;
      state.opener = (state.opener + 1) % state.seats;
      return state;
    case 'endCalled':
      return finish(state, 'endCalled');
    default:
      return unknownEvent(event);
  }
}

/** A card that a player has put up for auction is still theirs. */
export function stopPlay(before: State): State {
  const state = copyOf(before);
  const { card, seller = null } = state.lot ?? {};
  if (card && seller !== null) changeHolding(state, seller, { gains: [card] });
  return { ...state, lot: null, auction: null, sealedBids: null, trade: null, phase: 'finished' };
}

function finish(state: Writable<State>, ending: State['ending']): State {
  state.phase = 'finished';
  state.trade = null;
  state.ending = ending;
  return state;
}

function offer(state: Writable<State>, lot: Lot): void {
  const { card, withBuyer, seller } = lot;
  state.lot = lot;
  state.phase = withBuyer ? 'sealed' : 'auction';
  if (seller === null) state.deck = state.deck.slice(1);
  else changeHolding(state, seller, { loses: [card] });
  if (withBuyer) state.sealedBids = startSealedRound(state.seats);
  else state.auction = startAuction(++state.auctions, state.seats, seller ?? state.opener, seller);
}

/** A trade that was waiting on this lot resumes; otherwise `seat` starts one. */
function closeLot(state: Writable<State>, seat: Seat, newLot?: CardId): void {
  state.phase = 'trade';
  state.lot = state.auction = state.sealedBids = null;
  state.trade ??= {
    seat,
    salesLeft: SALES_PER_TRADE,
    offered: [],
    bought: false,
    ...(newLot && { newLot }),
  };
}

function roll(state: Writable<State>, { seat, card, market, bonusDie, bonus }: Roll): void {
  const { trade } = state;
  state.trade = trade && {
    ...trade,
    salesLeft: trade.salesLeft - 1,
    offered: appended(trade.offered, card),
  };
  state.rolls += 1;
  state.lastRoll = { seat, card, market, bonusDie, bonus };
  changeHolding(state, seat, { cash: bonus });
}

function changeHolding(state: Writable<State>, seat: Seat, change: Change): void {
  state.holdings = updateAt(state.holdings, seat, ({ cash, cards, buyers }) => ({
    cash: cash + (change.cash ?? 0),
    cards: changeCards(state, cards, change),
    buyers: buyers + (change.buyers ?? 0),
  }));
}

function changeMarket(state: Writable<State>, market: Market, change: Change): void {
  const markets = copyOfMarkets(state.markets);
  markets[market] = changeCards(state, markets[market], change);
  state.markets = markets;
}

function changeCards(
  { options }: State,
  cards: readonly CardId[],
  { gains, loses }: Change,
): readonly CardId[] {
  const kept = loses ? cards.filter((card) => !loses.includes(card)) : cards;
  return gains ? inCatalogueOrder(options.catalogue, [...kept, ...gains]) : kept;
}

function copyOfMarkets(markets: Markets): Writable<Markets> {
  return { 25: markets[25], 50: markets[50], 75: markets[75], 100: markets[100] };
}

/** Field by field, which V8 runs many times faster than it does `{ ...state }`. */
function copyOf(state: State): Writable<State> {
  return {
    options: state.options,
    seats: state.seats,
    phase: state.phase,
    ending: state.ending,
    opener: state.opener,
    deck: state.deck,
    lot: state.lot,
    auction: state.auction,
    sealedBids: state.sealedBids,
    trade: state.trade,
    auctions: state.auctions,
    rolls: state.rolls,
    lastRoll: state.lastRoll,
    lastReveal: state.lastReveal,
    markets: state.markets,
    holdings: state.holdings,
  };
}
