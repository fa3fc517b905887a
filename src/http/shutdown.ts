import { setMaxListeners } from 'node:events';
import type { FastifyInstance } from 'fastify';
import type { Connections } from './connections.js';

/** How long the requests already taken have to finish. */
export const DRAIN_MS = 8000;

/** Makes `app.close()` end within `drainMs`. The signal is aborted when it begins. */
export function drainOnClose(
  app: FastifyInstance,
  connections: Connections,
  drainMs: number,
): AbortSignal {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  app.addHook('preClose', (done) => {
    closing.abort();
    // The socket plugin has stopped taking upgrades, and Node does not close one that nobody takes.
    app.server.on('upgrade', ({ socket }) => socket.destroy());
    // A kept-alive connection that was busy when closing began would otherwise be waited for.
    const sweeping = setInterval(() => app.server.closeIdleConnections(), 50).unref();
    const givingUp = setTimeout(() => connections.cutAll(), drainMs).unref();
    app.server.once('close', () => {
      clearInterval(sweeping);
      clearTimeout(givingUp);
    });
    done();
  });
  return closing.signal;
}
