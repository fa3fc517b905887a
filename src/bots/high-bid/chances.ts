import { ascending, itemAt } from '../../base/lists.js';
import { MARKETS } from '../../engine/high-bid/components.js';
import type { HighBid } from '../../engine/high-bid/types.js';
import { perSeat } from '../../engine/seats.js';
import type { RandomSource } from '../random-source.js';
import { chanceOfWinning } from '../search.js';
import type { Position } from '../strategy.js';
import { Board } from './board.js';
import { drawLots } from './determinization.js';
import { paramsOf, setOf } from './params.js';
import { Playout } from './playout.js';
import { CARD_COUNTER, STEADY } from './styles.js';
import { NO_TRADER, WinEstimator } from './win-estimator.js';
import { winNetwork } from './win-network.js';

const SAMPLES = 200;
const LOTS_AHEAD = 6;
/** How much the estimate of the position itself counts, beside that of where it leads. */
const WEIGHT_NOW = 0.25;
const PLAYERS = [STEADY, CARD_COUNTER].map((style) => ({ style, boldness: 1, noise: 0.25 }));

/** Every hand counts, but not the order of the deck: that is luck still to come. */
export function chances(
  position: Position<HighBid>,
  rng: RandomSource,
  searchBudget = 1,
): number[] {
  const { seats, state } = position;
  const start = boardOf(position);
  const deck = ascending(state.deck.map(({ card }) => setOf(start.params, card).index));
  const board = new Board(start.params, seats);
  const playout = new Playout(board);
  const estimator = new WinEstimator(winNetwork, board);
  const estimated = () => {
    const strengths = estimator.estimate(NO_TRADER);
    return perSeat(seats, (seat) => chanceOfWinning(strengths, seat, 1));
  };
  board.copy(start);
  const totals = estimated().map((chance) => WEIGHT_NOW * chance);
  const samples = Math.ceil(SAMPLES * searchBudget);
  for (let sample = 0; sample < samples; sample++) {
    for (const player of playout.players) player.playLike(rng.pick(PLAYERS));
    board.copy(start);
    const isOver = playout.playLots(drawLots(deck, start, LOTS_AHEAD, rng));
    const later = isOver ? perSeat(seats, (seat) => board.shareOfWin(seat)) : estimated();
    later.forEach((chance, seat) => {
      totals[seat] = itemAt(totals, seat) + ((1 - WEIGHT_NOW) * chance) / samples;
    });
  }
  return totals;
}

/** As the last trade left it, before the opening passed on. */
function boardOf({ seats, options, state }: Position<HighBid>): Board {
  const params = paramsOf(options);
  const board = new Board(params, seats);
  board.lotsLeft = state.deck.length;
  board.buyersLeft = state.deck.filter(({ withBuyer }) => withBuyer).length;
  board.opener = (state.opener + seats - 1) % seats;
  for (const market of MARKETS) {
    for (const card of state.markets[market]) board.restock(market, setOf(params, card), 1);
  }
  state.holdings.forEach(({ cash, buyers, cards }, seat) => {
    const hand = Object.assign(itemAt(board.hands, seat), { cash, buyers });
    for (const card of cards) board.move(hand, setOf(params, card), 1);
  });
  return board;
}
