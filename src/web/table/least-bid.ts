import type { AuctionGame, OrderLimits } from '../kit.js';

/** The least that the player's next bid can be. The leader bids again only after someone else has. */
export function leastBid({ you, state }: AuctionGame, { step, bidMayMatch }: OrderLimits): number {
  const highest = Math.max(...state.bids);
  const own = state.bids[you?.seat ?? -1] ?? 0;
  if (bidMayMatch) return Math.max(highest, own + step);
  return highest + (state.highBidder === you?.seat ? 2 : 1) * step;
}
