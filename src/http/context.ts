import type { Authenticator } from './access.js';
import type { Limits } from './limits.js';

/** What routes, pages and sockets share. */
export interface HttpContext {
  readonly authenticator: Authenticator;
  readonly limits: Limits;
  /** Whether someone with no token may see players, games, tournaments and ratings. */
  readonly publicView: boolean;
  /** Aborted when the server begins to shut down. */
  readonly closing: AbortSignal;
}
