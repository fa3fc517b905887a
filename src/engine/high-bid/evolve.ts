import { replaceAt, updateAt } from '../../base/lists.js';
import { afterBid, afterPass, startAuction } from '../open-auction.js';
import { unknownEvent } from '../rules.js';
import { startSealedRound } from '../sealed-round.js';
import { perSeat, type Seat } from '../seats.js';
import { inCatalogueOrder, type CardId } from './catalogue.js';
import { SALES_PER_TRADE, type Market } from './components.js';
import type {
  Event,
  Holding,
  Lot,
  LotUnsold,
  LotWon,
  Markets,
  Options,
  Roll,
  State,
  Trade,
} from './types.js';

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

export function evolve(state: State, event: Event): State {
  const { auction, sealedBids, trade } = state;
  switch (event.type) {
    case 'dealt': {
      const { opener, cash, hands, decks } = event.data;
      const { catalogue } = state.options;
      const holdings = hands.map((hand) => ({
        cash,
        cards: inCatalogueOrder(catalogue, hand),
        buyers: 0,
      }));
      return { ...state, phase: 'auction', opener, deck: decks.lots, holdings };
    }
    case 'lotOffered':
      return afterOffer(state, event.data);
    case 'bidPlaced':
      return {
        ...state,
        auction: auction && afterBid(auction, event.data.seat, event.data.amount),
      };
    case 'passed':
      return { ...state, auction: auction && afterPass(auction, event.data.seat) };
    case 'sealedBidPlaced':
      return {
        ...state,
        sealedBids: sealedBids && replaceAt(sealedBids, event.data.seat, event.data.amount),
      };
    case 'sealedBidsRevealed':
      return { ...state, lastReveal: event.data };
    case 'lotWon':
      return afterWinning(state, event.data);
    case 'lotUnsold':
      return afterNoBids(state, event.data);
    case 'diceRolled':
      return afterRoll(state, event.data);
    case 'cardSold': {
      const { seat, card, market, price } = event.data;
      return {
        ...state,
        markets: changeMarket(state, market, { gains: [card] }),
        holdings: changeHolding(state, seat, { cash: price, loses: [card] }),
      };
    }
    case 'cardsBought': {
      const { seat, market, cards, paid } = event.data;
      return {
        ...state,
        trade: trade && { ...trade, salesLeft: 0, bought: true },
        markets: changeMarket(state, market, { loses: cards }),
        holdings: changeHolding(state, seat, { cash: -paid, buyers: -1, gains: cards }),
      };
    }
    case 'tradeEnded':
      return state.deck.length > 0
        ? { ...state, phase: 'auction', trade: null, opener: (state.opener + 1) % state.seats }
        : { ...state, phase: 'finished', trade: null, ending: 'deckEmpty' };
    case 'endCalled':
      return { ...state, phase: 'finished', trade: null, ending: 'endCalled' };
    default:
      return unknownEvent(event);
  }
}

/** A card that a player has put up for auction is still theirs. */
export function stopPlay(state: State): State {
  const { card, seller = null } = state.lot ?? {};
  const holdings =
    card && seller !== null ? changeHolding(state, seller, { gains: [card] }) : state.holdings;
  const nothingOpen = { lot: null, auction: null, sealedBids: null, trade: null };
  return { ...state, ...nothingOpen, phase: 'finished', holdings };
}

function afterOffer(state: State, lot: Lot): State {
  const { card, withBuyer, seller } = lot;
  const deck = seller === null ? state.deck.slice(1) : state.deck;
  if (withBuyer)
    return { ...state, phase: 'sealed', deck, lot, sealedBids: startSealedRound(state.seats) };

  const auctions = state.auctions + 1;
  const auction = startAuction(auctions, state.seats, seller ?? state.opener, seller);
  const holdings =
    seller === null ? state.holdings : changeHolding(state, seller, { loses: [card] });
  return { ...state, phase: 'auction', deck, lot, auction, auctions, holdings };
}

function afterWinning(state: State, { seat, card, withBuyer, seller, paid }: LotWon): State {
  const won = {
    ...afterLot(state, seat, state.options.holdNewLot ? card : undefined),
    holdings: changeHolding(state, seat, { cash: -paid, buyers: withBuyer ? 1 : 0, gains: [card] }),
  };
  return seller === null ? won : { ...won, holdings: changeHolding(won, seller, { cash: paid }) };
}

function afterNoBids(state: State, { card, market, trader }: LotUnsold): State {
  const trading = afterLot(state, trader);
  return market === null
    ? { ...trading, holdings: changeHolding(state, trader, { gains: [card] }) }
    : { ...trading, markets: changeMarket(state, market, { gains: [card] }) };
}

/** A trade that was waiting on this lot resumes; otherwise `seat` starts one. */
function afterLot(state: State, seat: Seat, newLot?: CardId): State {
  const trade: Trade = state.trade ?? {
    seat,
    salesLeft: SALES_PER_TRADE,
    offered: [],
    bought: false,
    ...(newLot && { newLot }),
  };
  return { ...state, phase: 'trade', lot: null, auction: null, sealedBids: null, trade };
}

function afterRoll(state: State, { seat, card, market, bonusDie, bonus }: Roll): State {
  const { trade } = state;
  return {
    ...state,
    trade: trade && { ...trade, salesLeft: trade.salesLeft - 1, offered: [...trade.offered, card] },
    rolls: state.rolls + 1,
    lastRoll: { seat, card, market, bonusDie, bonus },
    holdings: changeHolding(state, seat, { cash: bonus }),
  };
}

function changeHolding(state: State, seat: Seat, change: Change): Holding[] {
  return updateAt(state.holdings, seat, ({ cash, cards, buyers }) => ({
    cash: cash + (change.cash ?? 0),
    cards: changeCards(state, cards, change),
    buyers: buyers + (change.buyers ?? 0),
  }));
}

function changeMarket(state: State, market: Market, change: Change): Markets {
  return { ...state.markets, [market]: changeCards(state, state.markets[market], change) };
}

function changeCards(
  { options }: State,
  cards: readonly CardId[],
  { gains, loses }: Change,
): readonly CardId[] {
  const kept = loses ? cards.filter((card) => !loses.includes(card)) : cards;
  return gains ? inCatalogueOrder(options.catalogue, [...kept, ...gains]) : kept;
}
