import { Network } from '../network.js';
import weights from './win-weights.json' with { type: 'json' };

/** WinEstimator's network, as trained. */
export const winNetwork = new Network(weights);
