import { actuary } from './held-out/actuary.js';
import { planner } from './held-out/planner.js';
import { prospector } from './held-out/prospector.js';
import { sampler } from './held-out/sampler.js';
import { appraiser } from './practice/appraiser.js';
import { bully } from './practice/bully.js';
import { collector } from './practice/collector.js';
import { dealer } from './practice/dealer.js';
import type { Style } from './style.js';

// Opponents that share no logic with the built-in bots. Their usual values were fitted against
// `steady` and the practice styles with `tune`, and never against `expert`. `sampler` is unfitted.

/** `expert` may be trained and tuned against these. */
export const PRACTICE: readonly Style[] = [appraiser, bully, collector, dealer];

/** Only for measuring: they stand for strangers, so nothing in `expert` may be fitted to them. */
export const HELD_OUT: readonly Style[] = [planner, sampler, actuary, prospector];

export const STYLES: readonly Style[] = [...PRACTICE, ...HELD_OUT];
