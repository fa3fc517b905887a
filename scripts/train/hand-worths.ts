import { ascending, itemAt, range, sum } from '../../src/base/lists.js';
import { deviationOf, toThousandths } from '../../src/base/statistics.js';
import {
  addHandWorths,
  ownersOf,
  varietyOf,
  type HandWorth,
} from '../../src/bots/for-sale/hand-worth.js';
import { inThousands } from '../../src/bots/for-sale/params.js';
import { SellingRound } from '../../src/bots/for-sale/selling-round.js';
import type { RandomSource } from '../../src/bots/random-source.js';
import { equilibriumOf, pickBy } from '../../src/bots/regret-matching.js';
import { EDITIONS } from '../../src/engine/for-sale/editions.js';
import { perSeat, type Seat } from '../../src/engine/seats.js';

// Learns what a For Sale hand will fetch, working back from the last round: each hand size is
// fitted to solved rounds that end in the size before.

const { properties, checks } = EDITIONS.gryphon;
const WORK = 1e6;
const DRAWS = 24;
const PASSES = 30;
/** A softmax at this temperature is close to normal noise with a deviation of 1. */
const TEMPERATURE = Math.sqrt(6) / Math.PI;

interface Example {
  readonly owners: readonly Seat[];
  /** For each draw of picks, by seat: what its hand came to, in deviations of the checks. */
  readonly results: readonly (readonly number[])[];
}

export function trainHandWorths(deals: number, rng: RandomSource): Record<number, HandWorth[]> {
  return Object.fromEntries(
    EDITIONS.gryphon.setups.map(({ seats }) => {
      const worths: HandWorth[] = [];
      for (const size of range(1, Math.floor(properties.length / seats))) {
        const later = worths.at(-1);
        const examples = range(1, deals).map(() => exampleOf(seats, size, later, rng));
        // The last round is played out exactly, so its luck is in the examples of the one before.
        worths.push(fit(examples, seats, size, size > 2 ? (later?.noise ?? 0) : 0));
      }
      return [seats, worths];
    }),
  );
}

function exampleOf(
  seats: number,
  size: number,
  later: HandWorth | undefined,
  rng: RandomSource,
): Example {
  const cards = range(1, seats * size);
  const deck = checks.map(inThousands);
  rng.shuffleInPlace(cards);
  rng.shuffleInPlace(deck);
  const toCome = deck.slice(0, cards.length);
  const deviation = deviationOf(toCome);
  const hands = perSeat(seats, (seat) => ascending(cards.slice(seat * size, (seat + 1) * size)));
  const table = ascending(toCome.slice(0, seats));
  const owners = ownersOf(hands);
  if (!later) {
    const result = hands.map((_, seat) => itemAt(table, owners.indexOf(seat)) / deviation);
    return { owners, results: [result] };
  }

  const none = hands.map(() => 0);
  const position = { hands, cash: none, earned: none, table, unseenChecks: toCome.slice(seats) };
  const round = new SellingRound(position, later);
  const noHabits = hands.map(() => []);
  const mixes = equilibriumOf(round.scores, noHabits, WORK);
  const results = range(1, DRAWS).map(() => {
    const picks = mixes.map((mix) => pickBy(mix, rng));
    return [...round.after(picks).scores].map((score) => score / deviation);
  });
  return { owners, results };
}

/** Least squares, by gradient descent. */
function fit(examples: Example[], seats: number, size: number, laterNoise: number): HandWorth {
  const cards = seats * size;
  const worth = { byRank: range(1, cards).map(() => 0), variety: 0, noise: 0 };
  const errorsOf = (owners: readonly Seat[], result: readonly number[]) => {
    const errors = Float64Array.from(result, (score) => -score);
    addHandWorths(errors, owners, worth, 1);
    const mean = sum([...errors]) / seats;
    return [...errors].map((error) => error - mean);
  };
  const means = examples.map(({ owners, results }) => ({
    owners,
    mean: perSeat(seats, (seat) => sum(results.map((r) => itemAt(r, seat))) / results.length),
  }));

  for (const pass of range(1, PASSES)) {
    const rate = 0.02 / pass ** 1.5;
    for (const { owners, mean } of means) {
      const errors = errorsOf(owners, mean);
      const places = perSeat(seats, () => 0);
      owners.forEach((seat, rank) => {
        const step = rate * itemAt(errors, seat);
        (worth.byRank[rank] as number) -= step;
        worth.variety -= 10 * step * varietyOf(rank, cards, (places[seat] as number)++, size);
      });
    }
  }

  const misses = examples.flatMap(({ owners, results }) =>
    results.flatMap((result) => errorsOf(owners, result)),
  );
  const noise = TEMPERATURE * deviationOf(misses) * Math.sqrt(seats / (seats - 1));
  return {
    byRank: worth.byRank.map(toThousandths),
    variety: toThousandths(worth.variety),
    noise: toThousandths(Math.hypot(noise, laterNoise)),
  };
}
