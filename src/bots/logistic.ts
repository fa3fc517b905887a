/** A normal belief about a logistic regression's weights, as its data file holds it. */
export interface Logistic {
  readonly mean: readonly number[];
  /** Row by row. */
  readonly covariance: readonly number[];
}

/** What a belief expects of one case: the chance of a yes, and what either answer would teach. */
export class Guess {
  readonly chance: number;
  /** By weight: its covariance with this case's log-odds. */
  private readonly pull: number[] = [];
  /** Under 1, as doubt about the weights draws the chance towards a half. */
  private readonly damping: number;

  constructor(
    private readonly belief: Logistic,
    features: readonly number[],
  ) {
    const { mean, covariance } = belief;
    const size = features.length;
    let logOdds = 0;
    let variance = 0;
    for (let row = 0; row < size; row++) {
      let total = 0;
      for (let column = 0; column < size; column++) {
        total += (covariance[row * size + column] as number) * (features[column] as number);
      }
      this.pull.push(total);
      logOdds += (mean[row] as number) * (features[row] as number);
      variance += total * (features[row] as number);
    }
    this.damping = 1 / Math.sqrt(1 + (Math.PI * variance) / 8);
    this.chance = 1 / (1 + Math.exp(-this.damping * logOdds));
  }

  /** The belief after the answer, by assumed-density filtering. */
  after(isYes: boolean): Logistic {
    const { belief, chance, damping, pull } = this;
    const shift = damping * (Number(isYes) - chance);
    const shrink = damping ** 2 * chance * (1 - chance);
    const [mean, covariance] = [belief.mean.slice(), belief.covariance.slice()];
    for (let row = 0, at = 0; row < pull.length; row++) {
      const own = pull[row] as number;
      (mean[row] as number) += shift * own;
      for (let column = 0; column < pull.length; column++) {
        (covariance[at++] as number) -= shrink * own * (pull[column] as number);
      }
    }
    return { mean, covariance };
  }
}
