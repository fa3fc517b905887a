import { dollars } from '../base/money.js';
import { listed } from '../base/words.js';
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

/** The standing bids, and who is out. A `seller` is out without having passed. */
export function biddingLines(
  view: { auction: number | null; bids: readonly number[]; passed: readonly boolean[] },
  { chooser }: Reader,
  seller: number | null = null,
): string[] {
  if (view.auction === null) return [];
  const bids = view.bids.flatMap((bid, seat) =>
    bid > 0 ? `${dollars(bid)} from ${chooser(seat, 'you')}` : [],
  );
  const out = view.passed.flatMap((passed, seat) =>
    passed && seat !== seller ? chooser(seat, 'you') : [],
  );
  return [
    bids.length > 0 ? `Bids: ${listed(bids)}.` : 'Nobody has bid yet.',
    ...listLine('Passed', out),
  ];
}

/** No line for an empty list. */
export function listLine(label: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${label}: ${listed(items)}.`] : [];
}

export function cashTieBreak(tied: readonly Standing[], isShared: boolean): string {
  if (isShared) return ' and on cash, so shared the place.';
  return `. More cash breaks a tie: ${tied.map(({ cash }) => dollars(cash)).join(' to ')}.`;
}
