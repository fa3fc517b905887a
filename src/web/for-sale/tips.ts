import { dollars } from '../../base/money.js';
import { findLegal } from '../../client/index.js';
import type { Dealt, Tip } from '../kit.js';
import type { ForSale } from './game.js';

export function tips(game: Dealt<ForSale>): Tip[] {
  const { rounds, mine, bids } = game.state;
  if (findLegal(game, 'select')) {
    return [
      {
        id: 'for-sale select',
        text: 'All pick in secret. The highest property takes the highest check, so save your best for big ones.',
      },
    ];
  }
  const bid = {
    id: 'for-sale bid',
    text: `Bid to stay in for a higher card, or pass and take the lowest. Your ${dollars(mine?.cash ?? 0)} must last to the end of round ${rounds}.`,
  };
  const refund = {
    id: 'for-sale refund',
    text: `Pass now, and you get half of your bid back, rounded ${game.options.refundRounding}. Only the last one in pays in full, for the highest card.`,
  };
  return (bids[game.you?.seat ?? -1] ?? 0) > 0 ? [bid, refund] : [bid];
}
