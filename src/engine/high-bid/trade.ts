import { itemAt, sum } from '../../base/lists.js';
import { dollars } from '../../base/money.js';
import type { Chance } from '../chance.js';
import type { Decision, Move, Mover } from '../rules.js';
import { priceOf, type CardId } from './catalogue.js';
import {
  BONUS,
  BONUS_FACE,
  CALL_THRESHOLD,
  CARDS_PER_PURCHASE,
  DIE_FACES,
  SALES_PER_TRADE,
} from './components.js';
import { sellableCards } from './legal.js';
import { callValueOf, mayCallEnd } from './scoring.js';
import type { Action, Event, Purchase, State, Trade } from './types.js';

export function decideTrade(
  state: State,
  trade: Trade,
  { seat, action, by }: Move<Action>,
  chance: Chance,
): Decision<Event> {
  switch (action.type) {
    case 'sell':
      return decideSale(state, trade, action.card, by, chance);
    case 'buy':
      return decidePurchase(state, trade, action, by);
    case 'callEnd':
      return decideCall(state, trade, by);
    case 'done':
      return { events: [{ type: 'tradeEnded', data: { seat, by } }] };
    default:
      return { illegal: 'You are trading: sell, buy, callEnd or done.' };
  }
}

function decideSale(
  state: State,
  trade: Trade,
  card: CardId,
  by: Mover,
  chance: Chance,
): Decision<Event> {
  const illegal = faultOfSale(state, trade, card);
  if (illegal) return { illegal };

  const { seat } = trade;
  const { catalogue, marketDie } = state.options;
  const dice = chance(`roll:${state.rolls + 1}`);
  const market = itemAt(marketDie, dice.below(DIE_FACES));
  const bonusDie = dice.below(DIE_FACES) + 1;
  const bonus = bonusDie === BONUS_FACE ? BONUS : 0;
  return {
    events: [
      { type: 'diceRolled', data: { seat, card, market, bonusDie, bonus, by } },
      market === 0
        ? { type: 'lotOffered', data: { card, withBuyer: false, seller: seat } }
        : {
            type: 'cardSold',
            data: { seat, card, market, price: priceOf(catalogue, card, market) },
          },
    ],
  };
}

function faultOfSale(state: State, trade: Trade, card: CardId): string | null {
  if (trade.bought) return 'You cannot sell after buying: finish with done.';
  if (trade.salesLeft === 0)
    return `You have offered ${SALES_PER_TRADE} cards, the most in one trade: buy, or finish with done.`;

  const sellable = sellableCards(state, trade);
  if (sellable.includes(card)) return null;
  const remedy =
    sellable.length > 0 ? `sell one of ${sellable.join(', ')}` : 'you have nothing left to sell';
  return `${whyNotForSale(trade, card)}: ${remedy}.`;
}

function whyNotForSale({ offered, newLot }: Trade, card: CardId): string {
  if (card === newLot) return `You have just won ${card}, and must hold it until your next trade`;
  return offered.includes(card)
    ? `You have already offered ${card} in this trade`
    : `You do not hold ${JSON.stringify(card)}`;
}

function decidePurchase(
  state: State,
  trade: Trade,
  purchase: Purchase,
  by: Mover,
): Decision<Event> {
  const illegal = faultOfPurchase(state, trade, purchase);
  if (illegal) return { illegal };

  const { seat } = trade;
  const { market, cards } = purchase;
  const { cash } = itemAt(state.holdings, seat);
  const paid = sum(cards.map((card) => priceOf(state.options.catalogue, card, market)));
  if (paid > cash)
    return { illegal: `That costs ${dollars(paid)}: spend at most your cash, ${dollars(cash)}.` };
  return { events: [{ type: 'cardsBought', data: { seat, market, cards, paid, by } }] };
}

function faultOfPurchase(state: State, trade: Trade, { market, cards }: Purchase): string | null {
  if (trade.bought) return 'You may buy only once in a trade: finish with done.';
  if (itemAt(state.holdings, trade.seat).buyers === 0)
    return 'Buying from a market takes a Buyer, and you have none.';
  if (cards.length < 1 || cards.length > CARDS_PER_PURCHASE)
    return `Buy 1 to ${CARDS_PER_PURCHASE} cards, not ${cards.length}.`;

  const stock = state.markets[market];
  const absent = cards.find((card) => !stock.includes(card));
  if (absent !== undefined) {
    const holds = stock.length > 0 ? `holds ${stock.join(', ')}` : 'is empty';
    return `${JSON.stringify(absent)} is not in the ${market}% market, which ${holds}.`;
  }
  const repeated = cards.find((card, index) => cards.indexOf(card) !== index);
  return repeated === undefined ? null : `There is only one ${repeated}: name it once.`;
}

function decideCall({ options, holdings }: State, { seat }: Trade, by: Mover): Decision<Event> {
  const holding = itemAt(holdings, seat);
  if (mayCallEnd(options.catalogue, holding))
    return { events: [{ type: 'endCalled', data: { seat, by } }] };

  const value = dollars(callValueOf(options.catalogue, holding));
  return {
    illegal: `Calling the end takes more than ${dollars(CALL_THRESHOLD)} in sets and cash, and you have ${value}.`,
  };
}
