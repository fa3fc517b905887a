import { HOUSE_CATALOGUE } from '../../src/engine/high-bid/house-catalogue.js';
import { SimGame } from '../../src/sim/index.js';

/** So few cards that most shuffles are no rainbow deal. */
const SMALL_RAINBOW = { rainbowDeal: true, catalogue: HOUSE_CATALOGUE.slice(7), buyerCards: 2 };

export const TABLES = [
  { name: 'For Sale at 3', type: 'for-sale', seats: 3, options: {} },
  { name: 'For Sale at 6', type: 'for-sale', seats: 6, options: {} },
  { name: 'For Sale, 1997', type: 'for-sale', seats: 4, options: { edition: 'ravensburger' } },
  { name: 'High Bid at 2', type: 'high-bid', seats: 2, options: {} },
  { name: 'High Bid, holdNewLot', type: 'high-bid', seats: 3, options: { holdNewLot: true } },
  { name: 'High Bid, rainbowDeal', type: 'high-bid', seats: 4, options: SMALL_RAINBOW },
] as const;

/** Each position of a game between two kinds of bot. The last seat that is waited on moves first. */
export function positionsOf({ type, seats, options }, seed: string): SimGame[] {
  const game = SimGame.start({ type, seats, options, seed });
  const positions = [];
  while (!game.result) {
    positions.push(game.clone());
    const seat = game.waitingOn.at(-1);
    game.step(
      game.ask(seat % 2 ? 'random' : 'steady', { seat, seed: `${seed} ${game.seq}` }),
      seat,
    );
  }
  return positions;
}

/** The events with all their secrets, which are shown once a game is over. */
export function wholeLogOf(game: SimGame) {
  const copy = game.clone();
  copy.play('steady');
  return copy.events().slice(0, game.seq);
}

export const dealOf = (game: SimGame) => wholeLogOf(game).find(({ type }) => type === 'dealt').data;
