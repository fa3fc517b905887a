import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { buildApp, type AppOptions } from '../http/app.js';
import { startServices, type ServiceOptions, type Services } from './modules.js';
import { codeOf, messageOf } from '../db/errors.js';
import { openDatabase } from '../db/open.js';
import { UserError } from './user-error.js';
import type { Settings } from './settings.js';

const DRAIN_MS = 8000;

export interface Server {
  readonly url: string;
  readonly app: FastifyInstance;
  readonly services: Services;
  /** Finishes what is in hand, then lets go of everything. */
  close(): Promise<void>;
}

/** What a test may put in place of the real thing. */
export type Substitutes = Pick<ServiceOptions, 'clock' | 'bots'> & Pick<AppOptions, 'heartbeatMs'>;

export async function startServer(
  settings: Settings,
  log: Logger,
  substitutes: Substitutes = {},
): Promise<Server> {
  const { clock, bots, heartbeatMs } = substitutes;
  let url = urlOf(settings.HOST, settings.PORT);
  const closers: (() => Promise<void>)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const database = await openDatabase({
      url: settings.DATABASE_URL ?? null,
      dataDir: settings.DATA_DIR,
    });
    closers.push(() => database.close());

    const services = await startServices({
      database,
      log,
      clock,
      bots,
      settings: {
        limits: settings.RATE_LIMIT,
        publicUrl: () => settings.PUBLIC_URL ?? url,
        smtpUrl: settings.SMTP_URL ?? null,
        mailFrom: settings.MAIL_FROM ?? null,
        webhookAllowPrivate: settings.WEBHOOK_ALLOW_PRIVATE,
      },
    });
    closers.push(() => services.stop());

    const app = await buildApp({
      services,
      log,
      heartbeatMs,
      corsOrigins: settings.CORS_ORIGINS,
      trustProxy: settings.TRUST_PROXY,
    });
    closers.push(() => drain(app));

    url = urlOf(settings.HOST, await listen(app, settings));
    return { url, app, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(app: FastifyInstance, { HOST: host, PORT: port }: Settings): Promise<number> {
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

async function drain(app: FastifyInstance): Promise<void> {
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

function urlOf(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
