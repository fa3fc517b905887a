import type { FastifyRequest } from 'fastify';
import { invalidField } from '../base/refusal.js';
import type { Authenticator } from './access.js';
import type { Limits } from './limits.js';

/** What routes, pages and sockets share. */
export interface HttpContext {
  readonly authenticator: Authenticator;
  readonly limits: Limits;
  /** Whether someone with no token may see players, games, tournaments and ratings. */
  readonly publicView: boolean;
  /** `PUBLIC_URL`, if it is set. */
  readonly fixedUrl?: string;
  /** Aborted when the server begins to shut down. */
  readonly closing: AbortSignal;
}

/** The server's URL, as this client knows it. It may be forged, so tell it to nobody else. */
export function siteOf({ fixedUrl }: HttpContext, { protocol, host }: FastifyRequest): string {
  const site = fixedUrl ?? URL.parse(`${protocol}://${host}`)?.origin;
  if (site === undefined) throw invalidField('Host', 'must name this server');
  return site;
}
