import type { Chance } from '../chance.js';
import { auctionMoveOf, decideBid, faultOfBid } from '../open-auction.js';
import type { Decision, Move, OpenAuction } from '../rules.js';
import { bidRangeOf, sealedRangeOf } from './legal.js';
import { decideTrade } from './trade.js';
import type { Action, Event, State } from './types.js';

export function decide(state: State, move: Move<Action>, chance: Chance): Decision<Event> {
  if (state.auction) return decideOpenBid(state, state.auction, move);
  return state.trade ? decideTrade(state, state.trade, move, chance) : decideSealedBid(state, move);
}

export function moveOf(event: Event): Move<Action> | null {
  switch (event.type) {
    case 'bidPlaced':
    case 'passed':
      return auctionMoveOf(event);
    case 'sealedBidPlaced':
      return madeBy(event.data, { type: 'sealedBid', amount: event.data.amount });
    case 'diceRolled':
      return madeBy(event.data, { type: 'sell', card: event.data.card });
    case 'cardsBought':
      return madeBy(event.data, {
        type: 'buy',
        market: event.data.market,
        cards: [...event.data.cards],
      });
    case 'tradeEnded':
      return madeBy(event.data, { type: 'done' });
    case 'endCalled':
      return madeBy(event.data, { type: 'callEnd' });
    default:
      return null;
  }
}

function madeBy({ seat, by }: Omit<Move, 'action'>, action: Action): Move<Action> {
  return { seat, action, by };
}

function decideOpenBid(state: State, auction: OpenAuction, move: Move<Action>): Decision<Event> {
  const { seat, action, by } = move;
  if (action.type === 'pass') return { events: [{ type: 'passed', data: { seat, by } }] };
  if (action.type !== 'bid') return { illegal: 'An open auction is running: bid or pass.' };
  return decideBid(move, action.amount, bidRangeOf(state, auction, seat));
}

function decideSealedBid(state: State, { seat, action, by }: Move<Action>): Decision<Event> {
  if (action.type !== 'sealedBid')
    return { illegal: 'This auction is sealed: send a sealedBid, of 0 for no bid.' };

  const { amount } = action;
  const illegal = faultOfBid(amount, sealedRangeOf(state, seat));
  return illegal
    ? { illegal }
    : { events: [{ type: 'sealedBidPlaced', data: { seat, amount, by } }] };
}
