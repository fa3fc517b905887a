import { itemAt } from '../../base/lists.js';
import { perSeat, type Seat } from '../../engine/seats.js';
import type { Mix, SealedGame } from '../regret-matching.js';
import { ownersOf, type HandWorth } from './hand-worth.js';
import { SalesLeft, TIE_BREAK, type Prospects } from './sales-left.js';
import { utilityOf } from './value.js';

/** Money is in thousands, and every list of cards is ascending. */
export interface SellingPosition {
  readonly hands: readonly (readonly number[])[];
  readonly cash: readonly number[];
  /** By seat: the sum of its checks. */
  readonly earned: readonly number[];
  readonly table: readonly number[];
  readonly unseenChecks: readonly number[];
}

/** One sale that is not the last, worked out for every set of picks. A choice is a place in the hand. */
export class SellingRound {
  /** The same game by three measures: final scores, chances of winning, and the two together. */
  readonly scores: SealedGame;
  readonly chances: SealedGame;
  readonly utilities: SealedGame;
  private readonly owners: readonly Seat[];
  /** By seat, then place in its hand: the property's rank among all that are held. */
  private readonly ranks: readonly (readonly number[])[];
  private readonly salesLeft: SalesLeft;
  private readonly money: readonly number[];
  private readonly moneyAfter: Float64Array;
  private readonly keptBy: Int32Array;

  /** `later` is the worth of the hands that this round leaves. */
  constructor(
    readonly position: SellingPosition,
    later?: HandWorth,
  ) {
    const { hands, unseenChecks } = position;
    const seats = hands.length;
    const choices = itemAt(hands, 0).length;
    const owners = (this.owners = ownersOf(hands));
    this.ranks = hands.map((_, seat) =>
      owners.flatMap((owner, rank) => (owner === seat ? rank : [])),
    );
    this.salesLeft = new SalesLeft(seats, choices - 1, unseenChecks, later);
    this.money = moneyOf(position);
    this.moneyAfter = new Float64Array(seats);
    this.keptBy = new Int32Array(owners.length);

    const emptyGame = () => ({
      choices,
      payoffs: perSeat(seats, () => new Float64Array(choices ** seats)),
    });
    [this.scores, this.chances, this.utilities] = [emptyGame(), emptyGame(), emptyGame()];
    const picks = new Int32Array(seats);
    for (let index = 0; index < choices ** seats; index++) {
      this.record(index, this.after(picks));
      // Counts on, with the last seat as the lowest digit.
      for (let seat = seats - 1; seat >= 0 && ++(picks[seat] as number) === choices; seat--) {
        picks[seat] = 0;
      }
    }
  }

  /** The next call overwrites the result. */
  after(picks: ArrayLike<number>): Prospects {
    const { owners, ranks, keptBy, money, moneyAfter } = this;
    const { table } = this.position;
    let kept = 0;
    for (let rank = 0; rank < owners.length; rank++) {
      const seat = owners[rank] as Seat;
      if ((ranks[seat] as number[])[picks[seat] as number] !== rank) keptBy[kept++] = seat;
      else moneyAfter[seat] = (money[seat] as number) + (table[rank - kept] as number);
    }
    return this.salesLeft.estimate(moneyAfter, keptBy);
  }

  private record(index: number, { scores, chances }: Prospects): void {
    for (let seat = 0; seat < scores.length; seat++) {
      const score = scores[seat] as number;
      const chance = chances[seat] as number;
      (this.scores.payoffs[seat] as Float64Array)[index] = score;
      (this.chances.payoffs[seat] as Float64Array)[index] = chance;
      (this.utilities.payoffs[seat] as Float64Array)[index] = utilityOf({ chance, score });
    }
  }
}

/** By seat: any of its properties, with equal chance. */
export function randomPicksIn({ hands }: SellingPosition): Mix[] {
  return hands.map((hand) => hand.map(() => 1 / hand.length));
}

/** By seat: its cash and its checks. */
export function moneyOf({ cash, earned }: SellingPosition): number[] {
  return cash.map((own, seat) => own * (1 + TIE_BREAK) + itemAt(earned, seat));
}
