import { dollars } from '../../base/money.js';
import { findLegal } from '../../client/index.js';
import {
  BUYER_VALUE,
  CARDS_PER_PURCHASE,
  SALES_PER_TRADE,
} from '../../engine/high-bid/components.js';
import type { Dealt, Tip } from '../kit.js';
import type { HighBid } from './catalogue.js';

export function tips(game: Dealt<HighBid>): Tip[] {
  const { phase, lot } = game.state;
  const sellable = game.options.holdNewLot ? ', but not one just won' : '';
  const candidates: [applies: unknown, name: string, text: string][] = [
    [
      phase === 'auction' && lot?.seller === null,
      'bid',
      'Bid on pieces of sets that you have begun. Only the winner gets to trade, which is how you raise cash.',
    ],
    [
      phase === 'auction' && lot?.seller !== null,
      'resale',
      'This piece is a player’s. The winner pays them, and does not get to trade.',
    ],
    [
      phase === 'sealed',
      'sealed',
      `One secret bid each. A Buyer fills one gap in a set, or lets you buy from a market, or else scores ${dollars(BUYER_VALUE)}.`,
    ],
    [
      findLegal(game, 'sell'),
      'sell',
      `Loose pieces score nothing. You may sell up to ${SALES_PER_TRADE}${sellable}; a die sets the price of each.`,
    ],
    [
      findLegal(game, 'callEnd'),
      'callEnd',
      'You may end the game now. The highest score wins, and the others’ are secret, so the caller can lose.',
    ],
    [
      findLegal(game, 'buy'),
      'buy',
      `You may give up a Buyer to buy up to ${CARDS_PER_PURCHASE} pieces from one market. Do any selling first.`,
    ],
  ];
  return candidates
    .filter(([applies]) => applies)
    .map(([, name, text]) => ({ id: `high-bid ${name}`, text }));
}
