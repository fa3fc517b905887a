import { itemAt, range } from '../../src/base/lists.js';
import { deviationOf } from '../../src/base/statistics.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { playOne, type Player } from './measure.js';
import type { Table } from './series.js';
import { clamp, logistic, mean, normal } from './styles/maths.js';
import type { Style, Values } from './styles/style.js';

// The cross-entropy method: try values around a centre, and move it to the best of them.

/** One seat among copies of `others`. */
export interface Trial {
  readonly others: Player;
  readonly table: Table;
}

const CANDIDATES = 16;
const KEPT = 5;
const MOST_GENERATIONS = 12;
/** As shares of each parameter's range. The floor stops a lucky generation from ending the search. */
const FIRST_SPREAD = 0.22;
const LEAST_SPREAD = 0.12;
/** How far each generation moves the centre and the spread. */
const PULL = 0.7;

export const LEAST_BUDGET = CANDIDATES;

/** The values that do best over the trials, found in at most `budget` games from the usual ones. */
export function tune(style: Style, trials: readonly Trial[], budget: number, seed: string): Values {
  const rng = RandomSource.seeded(`${seed}/candidates`);
  const generations = Math.min(MOST_GENERATIONS, Math.floor(Math.sqrt(budget / CANDIDATES)));
  const games = Math.floor(budget / CANDIDATES / generations);
  const axes = Object.entries(style.parameters).map(([name, [low, centre, high]]) => {
    return { name, low, high, centre, spread: FIRST_SPREAD * (high - low) };
  });
  const named = (point: readonly number[]) =>
    Object.fromEntries(axes.map(({ name }, axis) => [name, itemAt(point, axis)]));

  for (let generation = 0; generation < generations; generation++) {
    // In mirrored pairs, so that the centre does not drift with the draws.
    const points = range(1, CANDIDATES / 2).flatMap(() => {
      const steps = axes.map(({ spread }) => spread * normal(rng));
      return [1, -1].map((sign) =>
        axes.map(({ low, high, centre }, axis) =>
          clamp(centre + sign * itemAt(steps, axis), low, high),
        ),
      );
    });
    const deals = range(generation * games, (generation + 1) * games - 1);
    const scores = scoresOf(
      points.map((point) => leadsOf(style.player(named(point)), trials, deals, seed)),
    );
    const kept = points
      .map((point, index) => ({ point, score: itemAt(scores, index) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, KEPT);

    axes.forEach((axis, index) => {
      const steps = kept.map(({ point }) => itemAt(point, index) - axis.centre);
      axis.centre += PULL * mean(steps);
      axis.spread += PULL * (deviationOf(steps) - axis.spread);
      axis.spread = Math.max(axis.spread, LEAST_SPREAD * (axis.high - axis.low));
    });
  }
  return named(axes.map(({ centre }) => centre));
}

/** A deal's number fixes its trial, seat and cards, so a generation's candidates share their luck. */
function leadsOf(
  hero: Player,
  trials: readonly Trial[],
  deals: readonly number[],
  seed: string,
): number[] {
  return deals.map((deal) => {
    const { others, table } = itemAt(trials, deal % trials.length);
    const seat = Math.floor(deal / trials.length) % table.seats;
    return playOne(hero, others, table, seat, `${seed}/${deal}`).lead;
  });
}

/** Wins, smoothed: a logistic of the lead is less noisy, and still ranks candidates that all lose. */
function scoresOf(leads: readonly (readonly number[])[]): number[] {
  const scale = deviationOf(leads.flat()) / 2 || 1;
  return leads.map((own) => mean(own.map((lead) => logistic(lead / scale))));
}
