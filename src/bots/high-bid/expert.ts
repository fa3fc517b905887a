import type { Action, HighBid } from '../../engine/high-bid/types.js';
import { itemAt } from '../../engine/lists.js';
import type { RandomSource } from '../random-source.js';
import { bestChoice, chanceOfWinning } from '../search.js';
import { findLegal, type Turn } from '../strategy.js';
import { Board } from './board.js';
import { HeuristicPolicy } from './heuristic-policy.js';
import { Determinizer } from './determinization.js';
import type { Plan } from './plans.js';
import { knowledgeOf } from './knowledge.js';
import { Playout } from './playout.js';
import { candidateBids, candidateTrades } from './candidates.js';
import { CARD_COUNTER } from './styles.js';

/** The budget of a search, in lots played out times the seats that bid on them. */
const EFFORT = 28_000;
const MOST_PLAYOUTS = 1500;
/** The uncertainty of a final lead, in dollars, so that a narrow loss counts above a wide one. */
const SCORE_NOISE = 700;
/** Lower when it may call the end, since playing on is then compared with a plain win or loss. */
const SCORE_NOISE_IF_CALLING = 150;

export function expert(turn: Turn<HighBid>, rng: RandomSource, searchBudget = 1): Action {
  const { board } = knowledgeOf(turn, false);
  const policy = new HeuristicPolicy(board, itemAt(board.hands, turn.seat), CARD_COUNTER);
  const { lot } = turn.view;
  const plans = lot ? candidateBids(policy, lot, turn) : candidateTrades(policy, turn);
  return (plans.length === 1 ? itemAt(plans, 0) : search(plans, turn, rng, searchBudget)).action;
}

function search(
  plans: readonly Plan[],
  turn: Turn<HighBid>,
  rng: RandomSource,
  searchBudget: number,
): Plan {
  const knowledge = knowledgeOf(turn, true);
  const { params, lotsLeft } = knowledge.board;
  knowledge.board.opener = turn.view.opener;
  const determinizer = new Determinizer(knowledge, rng);
  const start = new Board(params, turn.seats);
  const playout = new Playout(new Board(params, turn.seats));
  playout.player(turn.seat).style = CARD_COUNTER;

  const scoreNoise = findLegal(turn.legal, 'callEnd') ? SCORE_NOISE_IF_CALLING : SCORE_NOISE;
  const simulation = {
    determinize: () => determinizer.deal(start, playout, rng),
    playOut(plan: Plan, sharedRng: RandomSource): number {
      playout.restart(start, sharedRng);
      plan.applyTo(playout);
      playout.playRemainingLots();
      const lead = playout.leadOf(turn.seat);
      // A call ends the game at once, so it is scored as a plain win or loss.
      return plan.action.type === 'callEnd' ? Number(lead > 0) : chanceOfWinning(lead, scoreNoise);
    },
  };
  const playouts = Math.min(MOST_PLAYOUTS, EFFORT / turn.seats / (lotsLeft + 1));
  return bestChoice(plans, simulation, playouts * searchBudget, rng);
}
