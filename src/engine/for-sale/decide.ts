import { itemAt } from '../../base/lists.js';
import { auctionMoveOf, decideBid } from '../open-auction.js';
import type { Decision, Move, OpenAuction } from '../rules.js';
import { bidRangeOf, costOfPassing } from './legal.js';
import type { Action, Event, State } from './types.js';

export function decide(state: State, move: Move<Action>): Decision<Event> {
  return state.auction ? decideBuying(state, state.auction, move) : decideSelling(state, move);
}

export function moveOf(event: Event): Move<Action> | null {
  if (event.type === 'bidPlaced' || event.type === 'passed') return auctionMoveOf(event);
  if (event.type !== 'propertySelected') return null;
  const { seat, card, by } = event.data;
  return { seat, action: { type: 'select', card }, by };
}

function decideBuying(state: State, auction: OpenAuction, move: Move<Action>): Decision<Event> {
  const { seat, action, by } = move;
  if (action.type === 'bid')
    return decideBid(move, action.amount, bidRangeOf(state, auction, seat));
  if (action.type !== 'pass') return { illegal: 'Properties are being auctioned: bid or pass.' };

  const paid = costOfPassing(itemAt(auction.bids, seat), state.options.refundRounding);
  return {
    events: [
      { type: 'passed', data: { seat, by } },
      { type: 'propertyTaken', data: { seat, card: itemAt(state.table, 0), paid } },
    ],
  };
}

function decideSelling(state: State, { seat, action, by }: Move<Action>): Decision<Event> {
  if (action.type !== 'select')
    return { illegal: 'The auctions are over: select a property to sell.' };

  const { card } = action;
  const { properties } = itemAt(state.holdings, seat);
  if (!properties.includes(card)) {
    return { illegal: `You do not hold property ${card}: select one of ${properties.join(', ')}.` };
  }
  return { events: [{ type: 'propertySelected', data: { seat, card, by } }] };
}
