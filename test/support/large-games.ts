import { itemAt, range } from '../../src/base/lists.js';
import { BID_STEP } from '../../src/engine/high-bid/components.js';
import type { Legal, View } from '../../src/engine/high-bid/types.js';
import type { GameView } from '../../src/match/view.js';

// The benchmark uses this too, so it is typed and does without vitest.

const NAME = '🎲'.repeat(40);

/** As many sets and pieces as High Bid allows, with long names and the highest values. */
export const LARGEST_GAME = {
  type: 'high-bid',
  seats: 3,
  seed: 'order wars',
  options: {
    marketDie: [0, 0, 0, 0, 0, 100],
    catalogue: range(1, 20).map((set) => ({
      id: `set-${set}`.padEnd(40, '-'),
      name: NAME,
      value: 20_000,
      pieces: range(1, 6).map(() => ({ name: NAME, value: 2000 })),
    })),
  },
};

/** Sends a request for the player in a seat, to a path under the game's. */
export type SeatRequest = (
  seat: number,
  method: 'GET' | 'POST' | 'PUT',
  path: string,
  body?: object,
) => Promise<GameView>;

/** Makes a long log in few requests: players sell to each other, and their standing orders bid. */
export async function playOrderWars(send: SeatRequest, untilSeq = Infinity): Promise<GameView> {
  let game = await send(0, 'GET', '');
  while (game.status === 'active' && game.seq < untilSeq) {
    const seat = itemAt(game.waitingOn, 0);
    const { you, state } = await send(seat, 'GET', '');
    const { auction, lot, lotsLeft, mine } = state as View;
    const legal = (you?.prompt?.legal ?? []) as Legal[];
    const types = legal.map(({ type }) => type);
    if (types.includes('pass')) {
      // The bank's lots go cheaply to each player in turn, so that all have cash to bid with.
      const forLot = seat === lotsLeft % game.seats ? BID_STEP : 0;
      const max = lot?.seller === null ? forLot : Math.floor((mine?.cash ?? 0) * 0.8);
      game = await send(seat, 'PUT', '/order', { auction, max });
    } else if (types.includes('sealedBid')) {
      game = await send(seat, 'POST', '/actions', { type: 'sealedBid', amount: 0 });
    } else {
      const card = legal.find((entry) => entry.type === 'sell')?.cards[0];
      game = await send(seat, 'POST', '/actions', card ? { type: 'sell', card } : { type: 'done' });
    }
  }
  return game;
}
