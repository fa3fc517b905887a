import type { Seat } from './seats.js';

export interface Score {
  readonly seat: Seat;
  readonly total: number;
  /** 0 in a game without money. */
  readonly cash: number;
  readonly breakdown: object;
}

export interface Standing extends Score {
  readonly rank: number;
}

export interface Result {
  readonly winners: readonly Seat[];
  /** Best first. Tied ranks run 1, 1, 3. */
  readonly standings: readonly Standing[];
}

/** `compare` sorts the better score first. By default: the highest total, and then the most cash. */
export function rankScores<S extends Score>(
  scores: readonly S[],
  compare = (a: S, b: S) => b.total - a.total || b.cash - a.cash,
): Result {
  const standings = scores
    .map((score) => ({
      seat: score.seat,
      rank: 1 + scores.filter((other) => compare(other, score) < 0).length,
      total: score.total,
      cash: score.cash,
      breakdown: score.breakdown,
    }))
    .sort((a, b) => a.rank - b.rank || a.seat - b.seat);
  return { winners: standings.filter(({ rank }) => rank === 1).map(({ seat }) => seat), standings };
}

/** 1 for a win, a part of 1 for a shared one, and 0 for a loss. */
export function shareOfWin({ winners }: Result, seat: Seat): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}
