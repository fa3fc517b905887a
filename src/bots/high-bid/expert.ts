import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../base/lists.js';
import type { Action, HighBid } from '../../engine/high-bid/types.js';
import { Network } from '../network.js';
import type { RandomSource } from '../random-source.js';
import { bestChoice, compare, type Simulation } from '../search.js';
import { noLoss, type Judgement, type Turn } from '../strategy.js';
import { Board } from './board.js';
import { candidateBids, candidateTrades, plansToBid } from './candidates.js';
import { Determinizer } from './determinization.js';
import { knowledgeOf } from './knowledge.js';
import { Lookahead, LOTS_AHEAD } from './lookahead.js';
import { planOf, type Plan } from './plans.js';
import { Playout } from './playout.js';
import { CARD_COUNTER } from './styles.js';
import { Trader } from './trader.js';
import { WinEstimator } from './win-estimator.js';
import weights from './win-weights.json' with { type: 'json' };

/** The most plans to try, counting each once for every sample and seat, as each seat takes time. */
const TRIES = { auction: 720, sealed: 3600, trade: 1200 };
const SAMPLES_TO_JUDGE = 400;

const network = new Network(weights);

export function expert(turn: Turn<HighBid>, rng: RandomSource, searchBudget = 1): Action {
  return bestPlan(turn, candidatesOf(turn), rng, searchBudget).action;
}

export function judge(
  turn: Turn<HighBid>,
  played: Action,
  rng: RandomSource,
  searchBudget = 1,
): Judgement<Action> {
  const best = bestPlan(turn, candidatesOf(turn), rng, searchBudget);
  if (isDeepStrictEqual(best.action, played)) return noLoss(played);
  const bestOf = (action: Action) =>
    action.type === 'bid'
      ? bestPlan(turn, plansToBid(turn, action.amount), rng, searchBudget)
      : planOf(turn, action);
  const samples = SAMPLES_TO_JUDGE * searchBudget;
  const shortfall = compare(
    bestOf(best.action),
    bestOf(played),
    simulationOf(turn, rng),
    samples,
    rng,
  );
  return { best: best.action, ...shortfall };
}

function candidatesOf(turn: Turn<HighBid>): Plan[] {
  const { board } = knowledgeOf(turn, false);
  return turn.view.lot
    ? candidateBids(turn, board)
    : candidateTrades(turn, new Trader(board, turn.seat, new WinEstimator(network, board)));
}

function bestPlan(
  turn: Turn<HighBid>,
  plans: readonly Plan[],
  rng: RandomSource,
  searchBudget: number,
): Plan {
  if (plans.length === 1) return itemAt(plans, 0);
  const { lot } = turn.view;
  const tries = TRIES[!lot ? 'trade' : lot.withBuyer ? 'sealed' : 'auction'];
  return bestChoice(plans, simulationOf(turn, rng), (tries * searchBudget) / turn.seats, rng);
}

function simulationOf(turn: Turn<HighBid>, rng: RandomSource): Simulation<Plan> {
  const knowledge = knowledgeOf(turn, true);
  knowledge.board.opener = turn.view.opener;
  const determinizer = new Determinizer(knowledge, rng);
  const start = new Board(knowledge.board.params, turn.seats);
  const board = new Board(knowledge.board.params, turn.seats);
  const playout = new Playout(board);
  const estimator = new WinEstimator(network, board);
  const lookahead = new Lookahead(playout, estimator, turn.seat);
  const sample = { playout, lookahead, trader: new Trader(board, turn.seat, estimator) };
  playout.player(turn.seat).style = CARD_COUNTER;
  return {
    determinize() {
      determinizer.deal(start, playout, rng);
      lookahead.lots = determinizer.comingLots(LOTS_AHEAD, rng);
    },
    playOut(plan, sharedRng) {
      playout.restart(start, sharedRng);
      return plan.chanceIn(sample);
    },
  };
}
