import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { codeOf, messageOf } from '../db/errors.js';
import type { Settings } from './settings.js';
import { UserError } from './user-error.js';

const DRAIN_MS = 8000;

/** Returns the port, which the system picks if PORT is 0. */
export async function listen(
  app: FastifyInstance,
  { HOST: host, PORT: port }: Settings,
): Promise<number> {
  await app.ready();
  try {
    await app.listen({
      host,
      port,
      listenTextResolver: (address) => `Outcry is listening at ${address}`,
    });
  } catch (error) {
    const taken = codeOf(error) === 'EADDRINUSE';
    throw new UserError(
      taken
        ? `Port ${port} on ${host} is in use: stop what is using it, or set another PORT.`
        : `Cannot listen on HOST ${host}, PORT ${port}: ${messageOf(error)}`,
    );
  }
  return (app.server.address() as AddressInfo).port;
}

/** Stops listening, and gives the requests already taken time to finish. */
export async function drain(app: FastifyInstance): Promise<void> {
  // A kept-alive connection that was busy when closing began would otherwise be waited for.
  const sweeping = setInterval(() => app.server.closeIdleConnections(), 50);
  const givingUp = setTimeout(() => {
    app.server.closeAllConnections();
    for (const socket of app.websocketServer.clients) socket.terminate();
  }, DRAIN_MS);
  await app.close();
  clearInterval(sweeping);
  clearTimeout(givingUp);
}

export function urlOf(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
