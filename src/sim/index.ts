export { Refusal } from '../base/refusal.js';
export {
  SimGame,
  type Playout,
  type PlayoutOptions,
  type SampleOptions,
  type StartOptions,
} from './sim-game.js';
