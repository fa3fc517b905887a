/** A thousand is worth this much of a win, so that a seat whose result is settled still plays well. */
const FOR_MONEY = 0.001;

/** A seat's chance of winning, and its final score in thousands, less some fixed amount. */
export interface Value {
  readonly chance: number;
  readonly score: number;
}

/** A bid in thousands, with 0 for a pass, or a property to sell. */
export interface Rated extends Value {
  readonly move: number;
}

export function utilityOf({ chance, score }: Value): number {
  return chance + FOR_MONEY * score;
}

export function bestOf<V extends Value>(values: readonly V[]): V {
  return values.reduce((best, value) => (utilityOf(value) > utilityOf(best) ? value : best));
}
