import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import cors from '@fastify/cors';
import Fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyPluginCallback,
} from 'fastify';
import type { Authenticator } from './access.js';
import type { HttpContext } from './context.js';
import { docs } from './docs.js';
import { operationOf, sendNoRoute, sendProblem, sendUnreadable } from './failures.js';
import { MAX_INPUT_BYTES } from './input.js';
import type { Limits } from './limits.js';
import { metrics, type AddMetrics } from './metrics.js';
import type { BoundRoute } from './route.js';
import { SECURITY_HEADERS } from './security-headers.js';
import { refuseUnguardedRoutes, serveRoutes } from './serve-routes.js';
import type { OpenSession } from './socket/connection.js';
import { HEARTBEAT_MS, serveSocket } from './socket/serve-socket.js';
import { PlainUnlessSocket } from './socket/upgrades.js';
import { webClient } from './web-client.js';

/** A Fastify plugin for paths outside the API, such as HTML pages. */
export type Pages = FastifyPluginCallback<HttpContext>;

export interface AppOptions {
  readonly routes: readonly BoundRoute[];
  readonly pages: readonly Pages[];
  readonly metrics: readonly AddMetrics[];
  readonly openSession: OpenSession;
  readonly authenticator: Authenticator;
  readonly limits: Limits;
  /** Throws if the node cannot serve games. */
  readonly checkReady: () => Promise<void>;
  readonly log: FastifyBaseLogger;
  readonly corsOrigins: '*' | string[];
  /** Whose X-Forwarded-For to believe: anyone's, nobody's, or these addresses' and subnets'. */
  readonly trustProxy: boolean | string[];
  readonly heartbeatMs?: number;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { routes, openSession, authenticator, limits, log, corsOrigins, trustProxy } = options;
  const { heartbeatMs = HEARTBEAT_MS } = options;
  const app = Fastify({
    http: { IncomingMessage: PlainUnlessSocket },
    loggerInstance: log,
    // Fastify's own request log prints whole URLs, which may hold invite codes.
    logController: new LogController({
      disableRequestLogging: true,
      requestIdLogLabel: 'requestId',
    }),
    genReqId: () => randomUUID(),
    bodyLimit: MAX_INPUT_BYTES,
    requestTimeout: 30_000,
    trustProxy,
    return503OnClosing: false,
    frameworkErrors: sendProblem,
    clientErrorHandler: sendUnreadable,
  });
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(sendNoRoute);

  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  app.addHook('preClose', (done) => {
    closing.abort();
    done();
  });
  const http: HttpContext = { authenticator, limits, closing: closing.signal };

  app.addHook('onRequest', (request, reply, done) => {
    void reply.headers(SECURITY_HEADERS).header('x-request-id', request.id);
    done();
  });
  if (['debug', 'trace'].includes(log.level)) logAnswers(app);
  await app.register(cors, {
    origin: corsOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['Retry-After', 'X-Request-Id'],
    maxAge: 86_400,
    strictPreflight: false,
  });
  await app.register(metrics, { sources: options.metrics });
  await app.register(serveSocket, { http, openSession, heartbeatMs });
  await app.register(serveRoutes, { http, routes });
  refuseUnguardedRoutes(app);
  await app.register(docs);
  for (const pages of options.pages) await app.register(pages, http);
  await app.register(webClient);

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
