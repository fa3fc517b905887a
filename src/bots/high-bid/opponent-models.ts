import { CARD_COUNTER, OPTIMIST, STEADY, type Style } from './styles.js';

/** One sort of player that an opponent might be. */
export interface OpponentModel {
  readonly style: Style;
  /** Its bid limit is its style's times `boldness`, varied by a share of about `noise`. */
  readonly boldness: number;
  readonly noise: number;
  /** How often it ignores its style and plays at random. */
  readonly randomRate: number;
  /** How likely an opponent is to be this one, before any of its moves is seen. */
  readonly prior: number;
}

const noisyModel = (style: Style, boldness: number): OpponentModel => ({
  style,
  boldness,
  noise: 0.4,
  randomRate: 0.15,
  prior: 0.08,
});

/**
 * From low bidders to high, so the search is not tuned to one opponent. Keep models of one style
 * together: HandInference predicts once for each run of them.
 */
export const OPPONENT_MODELS: readonly OpponentModel[] = [
  { style: STEADY, boldness: 1, noise: 0.05, randomRate: 0.02, prior: 0.15 },
  ...[0.5, 1, 1.5].map((boldness) => noisyModel(STEADY, boldness)),
  ...[0.1, 0.5, 0.8, 1.2, 1.8].map((boldness) => noisyModel(OPTIMIST, boldness)),
  { style: OPTIMIST, boldness: 2, noise: 1, randomRate: 1, prior: 0.05 },
  { style: CARD_COUNTER, boldness: 1, noise: 0.25, randomRate: 0.1, prior: 0.16 },
];
