import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import cors from '@fastify/cors';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import type { Services } from '../cli/modules.js';
import { docs } from './docs.js';
import { operationOf, sendNoRoute, sendProblem, sendUnreadable } from './failures.js';
import type { Gateway } from './access.js';
import { MAX_INPUT_BYTES } from './input.js';
import { Limits } from './limits.js';
import { mailPages } from '../modules/notices/email/pages.js';
import { metrics } from './metrics.js';
import { ROUTES } from '../api.js';
import { SECURITY_HEADERS } from './security-headers.js';
import { serveRoutes } from './serve-routes.js';
import { HEARTBEAT_MS, serveSocket } from './socket/serve-socket.js';
import { PlainUnlessSocket } from './socket/upgrades.js';
import { webClient } from './web-client.js';

export interface AppOptions {
  readonly services: Services;
  readonly log: FastifyBaseLogger;
  readonly corsOrigins: '*' | string[];
  /** Whose X-Forwarded-For to believe: anyone's, nobody's, or these addresses' and subnets'. */
  readonly trustProxy: boolean | string[];
  readonly heartbeatMs?: number;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { services, log, corsOrigins, trustProxy, heartbeatMs = HEARTBEAT_MS } = options;
  const app = Fastify({
    http: { IncomingMessage: PlainUnlessSocket },
    loggerInstance: log,
    // Its own request log has whole URLs, and so invites.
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
  const { settings, clock } = services.context;
  const gateway: Gateway = {
    services,
    limits: new Limits(settings.limits, clock),
    closing: closing.signal,
  };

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
  await app.register(metrics, gateway);
  await serveSocket(app, gateway, heartbeatMs);
  await app.register((scope, _options, done) => {
    serveRoutes(scope, gateway, ROUTES);
    done();
  });
  await app.register(docs);
  await app.register(mailPages, gateway);
  await app.register(webClient);

  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    await services.checkReady();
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
