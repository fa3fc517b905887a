import type { Action, Legal } from '../../client/index.js';
import type { Dealt } from '../kit.js';
import { counted, dollarRange, dollars, listed } from '../words.js';
import { titleOf, type HighBid } from './catalogue.js';
import { marketName } from './wording.js';

export function describeLegal(legal: Legal, game: HighBid): string {
  switch (legal.type) {
    case 'bid':
      return `Bid ${dollarRange(legal)}`;
    case 'pass':
      return 'Pass';
    case 'sealedBid':
      return `Seal a bid of ${dollarRange(legal)}`;
    case 'sell':
      return `Sell one of these: ${listed(legal.cards.map((card) => titleOf(game, card)))}`;
    case 'buy': {
      const markets = legal.markets.map(({ market, offers }) => {
        const pieces = offers.map(
          ({ card, price }) => `${titleOf(game, card)} for ${dollars(price)}`,
        );
        return `at ${marketName(market)}, ${listed(pieces)}`;
      });
      return `Use a Buyer on up to ${counted(legal.maxCards, 'piece')} of one market: ${markets.join('; ')}`;
    }
    case 'callEnd':
      return 'Call the end';
    case 'done':
      return 'Finish trading';
    default:
      return legal.type;
  }
}

export function describeAction(action: Action, game: Dealt<HighBid>, isSecond = false): string {
  const { lot } = game.state;
  const piece = lot && !isSecond ? titleOf(game, lot.card) : 'it';
  switch (action.type) {
    case 'bid':
      return `bid ${dollars(action.amount)} for ${piece}`;
    case 'pass':
      return `passed on ${piece}`;
    case 'sealedBid':
      return `sealed a bid of ${dollars(action.amount)} for ${piece}`;
    case 'sell':
      return `offered ${titleOf(game, action.card)} for sale`;
    case 'buy':
      return `used a Buyer on ${listed(action.cards.map((card) => titleOf(game, card)))}`;
    case 'callEnd':
      return 'called the end';
    case 'done':
      return 'finished trading';
    default:
      return action.type;
  }
}
