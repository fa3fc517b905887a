import { ordinal, rate, type Rating } from 'openskill';
import { ascending, itemAt, sum } from '../../base/lists.js';

/** A rating is provisional until it rests on this many games. */
export const PROVISIONAL_GAMES = 10;

export interface Contestant {
  readonly skill: Rating;
  readonly rank: number;
  readonly finishedByBot?: boolean;
}

/**
 * Each contestant's skill after a game. openskill divides the credit for a place among those who
 * share it, but charges each the whole expectation, so a shared win can earn less than third place.
 * It is therefore given only strict orders: a tie is the mean of every way to break it.
 */
export function skillsAfter(contestants: readonly Contestant[]): Rating[] {
  const outcomes = new Map(contestants.map((contestant) => [contestant, [] as Rating[]]));
  for (const order of strictOrders(contestants)) {
    // openskill adds some doubt before each game, which can outweigh an expected win.
    const skills = rate(
      order.map(({ skill }) => [skill]),
      { limitSigma: true },
    ).flat();
    order.forEach((contestant, place) => outcomes.get(contestant)?.push(itemAt(skills, place)));
  }
  return [...outcomes].map(([{ skill, rank, finishedByBot }, skills]) => {
    const after = {
      mu: mean(skills.map(({ mu }) => mu)),
      sigma: mean(skills.map(({ sigma }) => sigma)),
    };
    const gain = ordinal(after) - ordinal(skill);
    // A favourite would lose by sharing first place, which counts as a win.
    const isWrongWay = finishedByBot ? gain > 0 : rank === 1 && gain < 0;
    return isWrongWay ? skill : after;
  });
}

/** At most 720, for six who all tie. */
function strictOrders(contestants: readonly Contestant[]): Contestant[][] {
  if (contestants.length === 0) return [[]];
  const best = Math.min(...contestants.map(({ rank }) => rank));
  return contestants.flatMap((first, index) =>
    first.rank === best
      ? strictOrders(contestants.toSpliced(index, 1)).map((rest) => [first, ...rest])
      : [],
  );
}

/** Sorted first, so that equals who tie get the very same float, and share a rank on the leaderboard. */
function mean(values: readonly number[]): number {
  return sum(ascending(values)) / values.length;
}
