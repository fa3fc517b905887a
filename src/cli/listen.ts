import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { codeOf, messageOf } from '../db/errors.js';
import type { Settings } from './settings.js';
import { UserError } from './user-error.js';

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

export function urlOf(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
