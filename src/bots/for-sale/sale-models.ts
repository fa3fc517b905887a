import { itemAt, sum } from '../../base/lists.js';
import { perSeat } from '../../engine/seats.js';
import { equilibriumOf, payoffsOf, type Mix } from '../regret-matching.js';
import type { GameParams } from './params.js';
import { HabitTracker } from './selling-habits.js';
import { randomPicksIn, SellingRound, type SellingPosition } from './selling-round.js';

export interface PastSale {
  readonly position: SellingPosition;
  /** By seat: the place in its hand of the property that it sold. */
  readonly places: readonly number[];
}

/**
 * The odds, against its playing an equilibrium, that an opponent sells in each predictable way: by
 * habit, by the best reply to others' habits, by the best reply to random picks, or by a blend.
 */
const PRIOR_ODDS = [0.06, 0.06, 0.03, 0.1];
/** Those odds are this many times higher for one who bids by rules of thumb. */
const IF_RULE_OF_THUMB = 16;
/** However well a model fits, a rival is taken to sell any property this often. */
const ANYTHING = 0.2;
/** A best reply is found roughly: to within about this many thousands. */
const BLUR = 0.45;
/** For the equilibrium of a past sale. */
const WORK = 2e5;
/** How often a player does something that its model does not explain. */
const SLIPS = 0.1;

/**
 * By seat, then place in its hand: the chance that it sells that property other than by an
 * equilibrium. The chances add up to little until there is evidence: bids by rules of thumb, or
 * past sales that a model explains better than an equilibrium does.
 */
export function predictSales(
  now: SellingRound,
  past: readonly PastSale[],
  chancesOfHabit: readonly number[],
  params: GameParams,
  searchBudget = 1,
): Mix[] {
  const trackers = perSeat(params.seats, () => new HabitTracker(params));
  const odds = chancesOfHabit.map((chance) =>
    PRIOR_ODDS.map((prior) => prior * IF_RULE_OF_THUMB ** chance),
  );
  const noHabits = trackers.map(() => []);
  for (const { position, places } of past) {
    const round = new SellingRound(position);
    const models = modelsOf(round, trackers);
    const equilibrium = equilibriumOf(round.utilities, noHabits, WORK * searchBudget);
    places.forEach((place, seat) => {
      const likelihoodOf = (mix: Mix) => (1 - SLIPS) * itemAt(mix, place) + SLIPS / mix.length;
      const ifEquilibrium = likelihoodOf(itemAt(equilibrium, seat));
      odds[seat] = itemAt(models, seat).map(
        (mix, model) => (itemAt(itemAt(odds, seat), model) * likelihoodOf(mix)) / ifEquilibrium,
      );
      itemAt(trackers, seat).see(place);
    });
  }
  return modelsOf(now, trackers).map((mixes, seat) => {
    const own = itemAt(odds, seat);
    const shares = own.map((each) => ((1 - ANYTHING) * each) / (1 + sum(own)));
    return blend(mixes, shares).map((chance, _, { length }) => chance + ANYTHING / length);
  });
}

/** By seat: what each model predicts, in the order of PRIOR_ODDS. */
function modelsOf(round: SellingRound, trackers: readonly HabitTracker[]): Mix[][] {
  const { hands, table } = round.position;
  const byHabit = hands.map((hand, seat) => itemAt(trackers, seat).predict(table, hand));
  const atRandom = randomPicksIn(round.position);
  const models = [byHabit, repliesTo(byHabit, round), repliesTo(atRandom, round)];
  return hands.map((_, seat) => {
    const mixes = models.map((model) => itemAt(model, seat));
    return [
      ...mixes,
      blend(
        mixes,
        mixes.map(() => 1 / mixes.length),
      ),
    ];
  });
}

function blend(mixes: readonly Mix[], shares: readonly number[]): Mix {
  return itemAt(mixes, 0).map((_, place) =>
    sum(mixes.map((mix, index) => itemAt(shares, index) * itemAt(mix, place))),
  );
}

function repliesTo(mixes: readonly Mix[], { scores }: SellingRound): Mix[] {
  return mixes.map((_, seat) => {
    const own = payoffsOf(scores, seat, mixes);
    const best = Math.max(...own);
    const odds = own.map((mean) => Math.exp((mean - best) / BLUR));
    return odds.map((each) => each / sum(odds));
  });
}
