import type { FastifyInstance } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { requireMetricsAccess } from './metrics-access.js';

/** Whoever reads /metrics may also play, so no label or count there may depend on a secret. */
export type AddMetrics = (registry: Registry) => void;

/** The last two are for long polls. */
const DURATION_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 60];

/** Node's default of 10 would cost an idle server more than all else. */
const LAG_SAMPLE_MS = 200;

let processRegistry: Registry | undefined;

export const metrics = fastifyPlugin<{ sources: readonly AddMetrics[]; token?: string }>(
  (app, { sources, token }, done) => {
    const registry = Registry.merge([processMetrics()]);
    timeRequests(app, registry);
    const countSockets = () => app.websocketServer.clients.size;
    addGauge(registry, 'outcry_open_sockets', 'Open WebSockets.', countSockets);
    for (const addMetrics of sources) addMetrics(registry);

    // Without CORS, or any page in the operator's browser could read it.
    app.get('/metrics', { config: { cors: false } }, (request, reply) => {
      requireMetricsAccess(request.raw, token);
      void reply.type(registry.contentType).header('cache-control', 'no-store');
      return registry.metrics();
    });
    done();
  },
);

/** Shared by all the apps in a process, as its observers cannot be stopped. */
function processMetrics(): Registry {
  if (!processRegistry) {
    processRegistry = new Registry();
    collectDefaultMetrics({
      register: processRegistry,
      eventLoopMonitoringPrecision: LAG_SAMPLE_MS,
    });
    // Node counts the wait between samples as lag.
    for (const figure of ['min', 'max', 'mean', 'p50', 'p90', 'p99']) {
      const name = `nodejs_eventloop_lag_${figure}_seconds`;
      const gauge = processRegistry.getSingleMetric(name) as Gauge;
      const set = gauge.set.bind(gauge);
      gauge.set = (_labels, seconds = 0) =>
        set(Math.max(0, Number(seconds) - LAG_SAMPLE_MS / 1000));
    }
  }
  return processRegistry;
}

function timeRequests(app: FastifyInstance, registry: Registry): void {
  const durations = new Histogram({
    name: 'outcry_http_request_duration_seconds',
    help: 'Time to answer a request, with any time that a long poll was held.',
    labelNames: ['method', 'route', 'status'],
    buckets: DURATION_BUCKETS,
    registers: [registry],
  });
  app.addHook('onResponse', (request, reply, done) => {
    const { url: route, config } = request.routeOptions;
    const status = reply.statusCode;
    if (!config.unmeasured || status >= 500) {
      const labels = route
        ? { method: request.method, route, status }
        : { method: 'any', route: 'none', status };
      durations.observe(labels, reply.elapsedTime / 1000);
    }
    done();
  });
}

export function addGauge(registry: Registry, name: string, help: string, read: () => number): void {
  new Gauge({
    name,
    help,
    registers: [registry],
    collect() {
      this.set(read());
    },
  });
}
