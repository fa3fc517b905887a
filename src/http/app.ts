import { randomUUID } from 'node:crypto';
import cors from '@fastify/cors';
import Fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyPluginCallback,
} from 'fastify';
import type { Clock } from '../common/clock.js';
import { backupCookie } from './backup-cookie.js';
import { tagAndCompress } from './caching.js';
import { Connections, READ_PERIOD_MS } from './connections.js';
import type { HttpContext } from './context.js';
import { docs, documents } from './docs.js';
import { operationOf, sendProblem } from './failures.js';
import { MAX_INPUT_BYTES } from './input.js';
import { metrics, type AddMetrics } from './metrics.js';
import { answerUnrouted } from './no-route.js';
import { servePlainStyle } from './plain-page.js';
import type { BoundRoute } from './route.js';
import { SECURITY_HEADERS } from './security-headers.js';
import { refuseUnguardedRoutes, serveRoutes } from './serve-routes.js';
import { DRAIN_MS, drainOnClose } from './shutdown.js';
import type { OpenSession } from './socket/connection.js';
import { HEARTBEAT_MS, serveSocket } from './socket/serve-socket.js';
import { UpgradeOnlyToWebSocket } from './socket/upgrades.js';
import { fastifyTrustProxy, type TrustProxy } from './trust-proxy.js';
import { refuseUnreadable } from './unreadable.js';
import { webClient } from './web-client.js';

/** From a connection's opening, or a later request's first byte, to the request's last byte. */
const REQUEST_MS = 30_000;

/** A Fastify plugin for paths outside the API, such as HTML pages. */
export type Pages = FastifyPluginCallback<HttpContext>;

export interface AppOptions extends Omit<HttpContext, 'closing'> {
  readonly routes: readonly BoundRoute[];
  readonly pages: readonly Pages[];
  readonly metrics: readonly AddMetrics[];
  readonly openSession: OpenSession;
  readonly clock: Clock;
  /** Throws if the node cannot serve games. */
  readonly checkReady: () => Promise<void>;
  readonly log: FastifyBaseLogger;
  readonly corsOrigins: '*' | string[];
  readonly trustProxy: TrustProxy;
  readonly metricsToken?: string;
  /** Where players reach the server, which may be under a path. Known once it listens. */
  readonly publicUrl?: () => string;
  readonly heartbeatMs?: number;
  readonly requestMs?: number;
  readonly readPeriodMs?: number;
  readonly drainMs?: number;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { routes, openSession, authenticator, limits, log, corsOrigins, trustProxy } = options;
  const { publicView, fixedUrl, heartbeatMs = HEARTBEAT_MS, requestMs = REQUEST_MS } = options;
  const connections = new Connections();
  const app = Fastify({
    http: {
      IncomingMessage: UpgradeOnlyToWebSocket,
      headersTimeout: requestMs,
      connectionsCheckingInterval: requestMs / 10,
    },
    loggerInstance: log,
    // Fastify's own request log prints whole URLs, which may hold invite codes.
    logController: new LogController({
      disableRequestLogging: true,
      requestIdLogLabel: 'requestId',
    }),
    genReqId: () => randomUUID(),
    bodyLimit: MAX_INPUT_BYTES,
    requestTimeout: requestMs,
    trustProxy: fastifyTrustProxy(trustProxy),
    return503OnClosing: false,
    frameworkErrors: sendProblem,
    clientErrorHandler: (error, socket) =>
      refuseUnreadable(error, socket, connections.unfinishedAnswer(socket)),
  });
  app.setErrorHandler(sendProblem);
  connections.watch(app, options.readPeriodMs ?? READ_PERIOD_MS);

  const closing = drainOnClose(app, connections, options.drainMs ?? DRAIN_MS);
  const http: HttpContext = { authenticator, limits, publicView, fixedUrl, closing };

  app.addHook('onRequest', (request, reply, done) => {
    void reply.headers(SECURITY_HEADERS).header('x-request-id', request.id);
    // Clients count down to deadlines by this, and Node's own would be the machine's time.
    void reply.header('date', new Date(options.clock.now()).toUTCString());
    done();
  });
  if (['debug', 'trace'].includes(log.level)) logAnswers(app);
  await app.register(cors, {
    origin: corsOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: [
      'Retry-After',
      'X-Request-Id',
      'Allow',
      'Preference-Applied',
      'ETag',
      'WWW-Authenticate',
    ],
    maxAge: 86_400,
    strictPreflight: false,
    preflightContinue: true,
  });
  await app.register(metrics, { sources: options.metrics, token: options.metricsToken });
  await app.register(serveSocket, { http, openSession, heartbeatMs });
  // After the socket plugin, whose own hook lets it close a connection that asked to upgrade.
  answerUnrouted(app);
  await app.register(serveRoutes, {
    http,
    routes: routes.filter(({ method }) => method !== 'GET'),
  });
  await app.register(async (reads) => {
    await tagAndCompress(reads);
    await reads.register(serveRoutes, {
      http,
      routes: routes.filter(({ method }) => method === 'GET'),
    });
    await reads.register(documents, { limits, publicUrl: options.publicUrl });
  });
  refuseUnguardedRoutes(app);
  await app.register(docs);
  for (const pages of options.pages) await app.register(pages, http);
  servePlainStyle(app);
  await app.register(webClient);
  await app.register(backupCookie, { limits, publicUrl: options.publicUrl });

  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    await options.checkReady();
    return { status: 'ok' };
  });
  return app;
}

function logAnswers(app: FastifyInstance): void {
  app.addHook('onResponse', (request, reply, done) => {
    const operation = operationOf(request);
    request.log.debug({ operation, status: reply.statusCode, ms: reply.elapsedTime }, 'Answered');
    done();
  });
}
