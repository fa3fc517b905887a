import { CARD_COUNTER, OPTIMIST, STEADY, type Style } from './styles.js';

/** One sort of player that an opponent might be. */
export interface OpponentModel {
  readonly style: Style;
  /** Its limits are its style's times `boldness`, give or take a share of about `wobble`. */
  readonly boldness: number;
  readonly noise: number;
  /** How often a move of its has nothing to do with its style. */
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

/** From misers to spendthrifts, so that the search fits no one opponent. Those of a style are adjacent. */
export const OPPONENT_MODELS: readonly OpponentModel[] = [
  { style: STEADY, boldness: 1, noise: 0.05, randomRate: 0.02, prior: 0.15 },
  ...[0.5, 1, 1.5].map((boldness) => noisyModel(STEADY, boldness)),
  ...[0.1, 0.5, 0.8, 1.2, 1.8].map((boldness) => noisyModel(OPTIMIST, boldness)),
  { style: OPTIMIST, boldness: 2, noise: 1, randomRate: 1, prior: 0.05 },
  { style: CARD_COUNTER, boldness: 1, noise: 0.25, randomRate: 0.1, prior: 0.16 },
];
