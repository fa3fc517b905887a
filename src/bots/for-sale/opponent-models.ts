import { itemAt, sum } from '../../base/lists.js';
import { perSeat } from '../../engine/seats.js';
import type { RandomSource } from '../random-source.js';
import { equilibriumOf, pickBy, type Mix } from '../regret-matching.js';
import type { GameParams } from './params.js';
import { HabitTracker } from './selling-habits.js';
import { SellingRound, type SellingPosition } from './selling-round.js';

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
/** Each weak bid doubles those odds, up to this many times. */
const MOST_WEAK_BIDS = 4;
/** A best reply is found roughly: from this many draws, to within about this many thousands. */
const DRAWS = 50;
const BLUR = 0.45;
/** For the equilibrium of a past sale. */
const ITERATIONS = 80;
/** How often a player does something that its model does not explain. */
const SLIPS = 0.1;

/**
 * By seat, then place in its hand: the chance that it sells that property because it is
 * predictable. The chances add up to little until there is evidence: weak bids, or past sales that
 * a model explains better than an equilibrium does.
 */
export function predictSales(
  now: SellingPosition,
  past: readonly PastSale[],
  weakBids: readonly number[],
  params: GameParams,
  rng: RandomSource,
): Mix[] {
  const trackers = perSeat(params.seats, () => new HabitTracker(params));
  const odds = weakBids.map((count) =>
    PRIOR_ODDS.map((prior) => prior * 2 ** Math.min(count, MOST_WEAK_BIDS)),
  );
  const noHabits = trackers.map(() => []);
  for (const { position, places } of past) {
    const models = modelsOf(position, trackers, rng);
    const equilibrium = equilibriumOf(new SellingRound(position), noHabits, ITERATIONS, rng);
    places.forEach((place, seat) => {
      const likelihoodOf = (mix: Mix) => (1 - SLIPS) * itemAt(mix, place) + SLIPS / mix.length;
      const ifEquilibrium = itemAt(itemAt(equilibrium, seat), place);
      odds[seat] = itemAt(models, seat).map(
        (mix, model) => (itemAt(itemAt(odds, seat), model) * likelihoodOf(mix)) / ifEquilibrium,
      );
      itemAt(trackers, seat).see(place);
    });
  }
  return modelsOf(now, trackers, rng).map((mixes, seat) => {
    const own = itemAt(odds, seat);
    return blend(
      mixes,
      own.map((each) => each / (1 + sum(own))),
    );
  });
}

/** By seat: what each model predicts, in the order of PRIOR_ODDS. */
function modelsOf(
  position: SellingPosition,
  trackers: readonly HabitTracker[],
  rng: RandomSource,
): Mix[][] {
  const { hands, table } = position;
  const round = new SellingRound(position);
  const byHabit = hands.map((hand, seat) => itemAt(trackers, seat).predict(table, hand));
  const atRandom = hands.map((hand) => hand.map(() => 1 / hand.length));
  const models = [byHabit, repliesTo(byHabit, round, rng), repliesTo(atRandom, round, rng)];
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

function repliesTo(mixes: readonly Mix[], round: SellingRound, rng: RandomSource): Mix[] {
  const means = mixes.map((mix) => mix.map(() => 0));
  const picks = new Int32Array(round.seats);
  for (let draw = 0; draw < DRAWS; draw++) {
    round.determinize(rng);
    mixes.forEach((mix, seat) => (picks[seat] = pickBy([], mix, rng)));
    means.forEach((own, seat) => {
      const picked = picks[seat] as number;
      for (let place = 0; place < own.length; place++) {
        picks[seat] = place;
        (own[place] as number) += (round.scoresAfter(picks)[seat] as number) / DRAWS;
      }
      picks[seat] = picked;
    });
  }
  return means.map((own) => {
    const best = Math.max(...own);
    const odds = own.map((mean) => Math.exp((mean - best) / BLUR));
    return odds.map((each) => each / sum(odds));
  });
}
