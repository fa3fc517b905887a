import { dollars } from '../base/money.js';
import type { BidPlaced, Passed } from './open-auction.js';
import type { GameEvent } from './rules.js';
import type { Standing } from './standings.js';
import type { Line, Reader } from './words.js';

// Sentences that the games of open auctions and cash share.

export const COULD_NOT_BID = 'You could not afford to bid.';

export function auctionLine(
  { type, data }: GameEvent<'dealt', { cash: number }> | BidPlaced | Passed,
  { who }: Reader,
): Line {
  if (type === 'dealt')
    return { text: `The game began, with ${dollars(data.cash)} each.`, opens: true };
  return {
    text: `${who(data.seat)} ${type === 'passed' ? 'passed' : `bid ${dollars(data.amount)}`}.`,
  };
}

export function cashTieBreak(tied: readonly Standing[], isShared: boolean): string {
  if (isShared) return ' and on cash, so shared the place.';
  return `. More cash breaks a tie: ${tied.map(({ cash }) => dollars(cash)).join(' to ')}.`;
}
