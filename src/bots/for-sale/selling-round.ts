import { itemAt } from '../../base/lists.js';
import { deviationOf } from '../../base/statistics.js';
import type { Seat } from '../../engine/seats.js';
import type { RandomSource } from '../random-source.js';
import type { SealedGame } from '../regret-matching.js';
import { chanceOfWinning } from '../search.js';
import { addHandWorths, handWorthOf, ownersOf, type HandWorth } from './hand-worth.js';

/** Money is in thousands, and every list of cards is ascending. */
export interface SellingPosition {
  readonly hands: readonly (readonly number[])[];
  readonly cash: readonly number[];
  /** By seat: the sum of its checks. */
  readonly earned: readonly number[];
  readonly table: readonly number[];
  readonly unseenChecks: readonly number[];
}

/** A thousand is worth this much of a win, so that a seat whose result is settled still sells well. */
const FOR_MONEY = 0.001;
/** Cash breaks a tie. */
const TIE_BREAK = 0.001;
const LEAST_DEVIATION = 0.1;

/**
 * One sale, as a game in which a choice is a place in the hand. The rounds after it are estimated,
 * unless only the last is left: that has no choices, and is played out exactly.
 */
export class SellingRound implements SealedGame {
  readonly seats: number;
  readonly choices: number;
  private readonly owners: readonly Seat[];
  /** By seat, then place in its hand: the property's rank among all that are held. */
  private readonly ranks: readonly (readonly number[])[];
  private readonly deviation: number;
  private readonly unseen: number[];
  private readonly lastChecks: Float64Array;
  private readonly keptBy: Int32Array;
  private readonly sold: Int32Array;
  private readonly scores: Float64Array;

  /** `later` is the worth of the hands that this round leaves. */
  constructor(
    private readonly position: SellingPosition,
    private readonly later = laterWorthOf(position),
  ) {
    const { hands, unseenChecks } = position;
    this.seats = hands.length;
    this.choices = itemAt(hands, 0).length;
    const owners = (this.owners = ownersOf(hands));
    this.ranks = hands.map((_, seat) =>
      owners.flatMap((owner, rank) => (owner === seat ? rank : [])),
    );
    this.deviation = Math.max(LEAST_DEVIATION, deviationOf(unseenChecks));
    this.unseen = [...unseenChecks];
    this.lastChecks = new Float64Array(this.seats);
    this.keptBy = new Int32Array(owners.length);
    this.sold = new Int32Array(this.seats);
    this.scores = new Float64Array(this.seats);
  }

  determinize(rng: RandomSource): void {
    if (this.choices > 2) return;
    rng.shuffleInPlace(this.unseen);
    this.lastChecks.set(this.unseen.slice(0, this.seats));
    this.lastChecks.sort();
  }

  payoff(seat: Seat, picks: Int32Array): number {
    return this.winChance(seat, picks) + FOR_MONEY * (this.scores[seat] as number);
  }

  winChance(seat: Seat, picks: Int32Array): number {
    const noise = this.choices > 2 ? this.later.noise * this.deviation : TIE_BREAK / 10;
    return chanceOfWinning(this.scoresAfter(picks), seat, noise);
  }

  /** Each seat's final score, less an amount that is the same for all. The next call overwrites it. */
  scoresAfter(picks: Int32Array): Float64Array {
    const { owners, keptBy, sold, scores, seats } = this;
    const { cash, earned, table } = this.position;
    for (let seat = 0; seat < seats; seat++) {
      sold[seat] = (this.ranks[seat] as number[])[picks[seat] as number] as number;
      scores[seat] = (cash[seat] as number) * (1 + TIE_BREAK) + (earned[seat] as number);
    }
    let kept = 0;
    for (let rank = 0; rank < owners.length; rank++) {
      const seat = owners[rank] as Seat;
      if (sold[seat] === rank) (scores[seat] as number) += table[rank - kept] as number;
      else keptBy[kept++] = seat;
    }
    if (this.choices > 2) addHandWorths(scores, keptBy, this.later, this.deviation);
    else {
      for (let rank = 0; rank < seats; rank++) {
        (scores[keptBy[rank] as Seat] as number) += this.lastChecks[rank] as number;
      }
    }
    return scores;
  }
}

function laterWorthOf({ hands }: SellingPosition): HandWorth {
  return handWorthOf(hands.length, Math.max(1, itemAt(hands, 0).length - 1));
}
