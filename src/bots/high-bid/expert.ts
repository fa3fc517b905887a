import { itemAt } from '../../base/lists.js';
import type { Action, HighBid } from '../../engine/high-bid/types.js';
import type { RandomSource } from '../random-source.js';
import { bestChoice } from '../search.js';
import type { Turn } from '../strategy.js';
import { candidateBids, candidateTrades } from './candidates.js';
import { knowledgeOf } from './knowledge.js';
import { Lookahead } from './lookahead.js';
import type { Plan } from './plans.js';
import { SampledGame } from './sampled-game.js';
import { Trader } from './trader.js';
import { WinEstimator } from './win-estimator.js';
import { winNetwork } from './win-network.js';

/** The most plans to try, counting each once for every sample and seat, as each seat takes time. */
const TRIES = { auction: 720, sealed: 3600, trade: 1200 };

export function expert(turn: Turn<HighBid>, rng: RandomSource, searchBudget = 1): Action {
  const plans = candidatesOf(turn);
  if (plans.length === 1) return itemAt(plans, 0).action;
  const { lot } = turn.view;
  const tries = TRIES[!lot ? 'trade' : lot.withBuyer ? 'sealed' : 'auction'];
  const game = new SampledGame(turn, knowledgeOf(turn, true), rng);
  const simulation = game.valuedBy(new Lookahead(game.playout, game.estimator, turn.seat));
  return bestChoice(plans, simulation, (tries * searchBudget) / turn.seats, rng).action;
}

function candidatesOf(turn: Turn<HighBid>): Plan[] {
  const { board } = knowledgeOf(turn, false);
  return turn.view.lot
    ? candidateBids(turn, board)
    : candidateTrades(turn, new Trader(board, turn.seat, new WinEstimator(winNetwork, board)));
}
