import { itemAt, range, sum } from '../../base/lists.js';
import { RandomSource } from '../random-source.js';
import type { Mix } from '../regret-matching.js';
import type { GameParams } from './params.js';
import { keenness, placeToSell, type SellingStyle } from './selling.js';
import { STEADY_SELLING } from './steady.js';

/** A rule of thumb that a player might sell by. */
interface Habit {
  readonly style: SellingStyle;
  /** How often it keeps to the rule. */
  readonly loyalty: number;
  /** How likely a player with a habit is to have this one. */
  readonly prior: number;
}

const RANDOM_HABITS = 200;

// This seed decides the habits: changing its text changes how `expert` plays.
const rng = RandomSource.seeded('For Sale habits');

const HABITS: readonly Habit[] = [
  { style: STEADY_SELLING, loyalty: 0.95, prior: 0.1 },
  ...range(1, RANDOM_HABITS).map(() => ({
    style: randomStyle(),
    loyalty: rng.pick([0.9, 0.75, 0.55]),
    prior: 0.9 / RANDOM_HABITS,
  })),
];

/** Predicts one seat's sales, supposing that it has a habit. Its past sales show which. */
export class HabitTracker {
  private readonly weights = HABITS.map(({ prior }) => prior);
  private places: number[] = [];
  private size = 0;

  constructor(private readonly params: GameParams) {}

  /** Both lists are ascending, and the checks are in thousands. */
  predict(table: readonly number[], hand: readonly number[]): Mix {
    const { params, weights } = this;
    this.size = hand.length;
    this.places = HABITS.map(({ style }) =>
      placeToSell(style, keenness(style, table, params), hand, params),
    );
    const total = sum(weights);
    const loyal = hand.map(() => 0);
    HABITS.forEach(({ loyalty }, index) => {
      (loyal[itemAt(this.places, index)] as number) += (loyalty * itemAt(weights, index)) / total;
    });
    const astray = (1 - sum(loyal)) / hand.length;
    return loyal.map((chance) => chance + astray);
  }

  /** The place of the property that it sold, in the hand last predicted. */
  see(place: number): void {
    HABITS.forEach(({ loyalty }, index) => {
      const likelihood = (1 - loyalty) / this.size + (this.places[index] === place ? loyalty : 0);
      (this.weights[index] as number) *= likelihood;
    });
  }
}

function randomStyle(): SellingStyle {
  const byNumber = rng.pick([0, 0, 0.5, 1]);
  const flat = { spread: 0, downside: 0, bestCheck: 0, crowd: 0, byNumber };
  // Some always sell their worst property, or always their best.
  if (rng.fraction() < 0.06) return { ...flat, base: rng.pick([0, 1]) };

  const base = rng.between(0.35, 0.8);
  if (rng.fraction() < 0.15) {
    // With these three weights, keenness depends only on the mean check.
    const weight = rng.between(1, 3);
    return { ...flat, base, spread: -weight, downside: weight, bestCheck: weight };
  }

  const spread = rng.pick([0, 1, 1]) * rng.between(0.6, 2.4);
  const downside = rng.pick([0, 0, 1]) * rng.between(-1, 1.5);
  const bestCheck = spread === 0 || rng.fraction() < 0.3 ? rng.between(0.5, 1.8) : 0;
  const crowd = rng.pick([0, 0.1]);
  return { base, spread, downside, bestCheck, crowd, byNumber };
}
