import { itemAt, sum } from '../../base/lists.js';
import type { Seat } from '../../engine/seats.js';
import { equilibriumOf, payoffsOf, withHabit, type Mix } from '../regret-matching.js';
import type { SellingRound } from './selling-round.js';
import { bestOf, utilityOf, type Rated } from './value.js';

/** For the equilibrium. */
const WORK = 2e6;
/** A smaller share of a mix is more likely the solver's noise than a real choice. */
const LEAST_SHARE = 0.12;
/** It mixes only properties that are worth this near to the best. */
const MOST_GIVEN_UP = 0.015;

/** By place in the seat's hand: how often to sell it, and its value against the others' picks. */
export function searchSale(
  round: SellingRound,
  seat: Seat,
  predicted: Mix[],
  searchBudget: number,
) {
  const habits = predicted.with(seat, []);
  const equilibrium = equilibriumOf(round.utilities, habits, WORK * searchBudget);
  const mixes = equilibrium.map((mix, each) => withHabit(itemAt(habits, each), mix));
  const sales = rateSales(round, seat, mixes);
  const best = bestOf(sales);
  const kept = itemAt(mixes, seat).map((share, place) => {
    const sale = itemAt(sales, place);
    if (sale === best) return Math.max(share, LEAST_SHARE);
    return share >= LEAST_SHARE && utilityOf(best) - utilityOf(sale) <= MOST_GIVEN_UP ? share : 0;
  });
  return { sales, mix: kept.map((share) => share / sum(kept)) };
}

export function rateSales(round: SellingRound, seat: Seat, mixes: readonly Mix[]): Rated[] {
  const chances = payoffsOf(round.chances, seat, mixes);
  const scores = payoffsOf(round.scores, seat, mixes);
  return itemAt(round.position.hands, seat).map((move, place) => ({
    move,
    chance: itemAt(chances, place),
    score: itemAt(scores, place),
  }));
}
