import type { Job } from '../common/background.js';
import type { Pages } from '../http/app.js';
import type { AddMetrics } from '../http/metrics.js';
import type { BoundRoute } from '../http/route.js';

/** What a module adds to a server. Creating one starts nothing: the server starts its `jobs`. */
export interface Module {
  readonly routes: readonly BoundRoute[];
  readonly jobs?: readonly Job[];
  readonly pages?: Pages;
  readonly metrics?: AddMetrics;
  /** Only for tests. */
  readonly internals?: object;
}

/** What the module that `Create` makes offers to other modules. Each takes only what it needs. */
export type Offered<Create extends (...args: never) => Module> = Omit<
  ReturnType<Create>,
  keyof Module
>;
