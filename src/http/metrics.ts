import type { FastifyInstance, FastifyPluginCallback } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { GAMES } from '../engine/registry.js';
import type { Services } from '../cli/modules.js';
import type { Gateway } from './access.js';

/** The last two are for long polls. */
const DURATION_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 60];
/** On a quiet server, a count of these requests would show who has a standing order. */
const SECRET_ROUTE = '/v1/games/:id/order';
const PLAY_COUNTERS = {
  events: { name: 'outcry_events_total', help: 'Events that this node committed.' },
  moves: { name: 'outcry_moves_total', help: 'Moves that this node committed, by anyone.' },
  gameStarted: { name: 'outcry_games_started_total', help: 'Games that this node started.' },
  gameFinished: { name: 'outcry_games_finished_total', help: 'Games that this node finished.' },
};

let processRegistry: Registry | undefined;

/** Anyone may read /metrics, so no label or count there may depend on a secret. */
export const metrics: FastifyPluginCallback<Gateway> = (app, { services }, done) => {
  const registry = Registry.merge([processMetrics()]);
  timeRequests(app, registry);
  countPlay(services, registry);
  gaugeNode(app, services, registry);

  app.get('/metrics', (_request, reply) => {
    void reply.type(registry.contentType).header('cache-control', 'no-store');
    return registry.metrics();
  });
  done();
};
// Fastify's mark for a plugin whose hooks reach the routes beside it.
Object.assign(metrics, { [Symbol.for('skip-override')]: true });

/** Shared by all the apps in a process, as its observers cannot be stopped. */
function processMetrics(): Registry {
  if (!processRegistry) {
    processRegistry = new Registry();
    collectDefaultMetrics({ register: processRegistry });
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
    const { url: route } = request.routeOptions;
    const status = reply.statusCode;
    if (route !== SECRET_ROUTE || status >= 500) {
      const labels = route
        ? { method: request.method, route, status }
        : { method: 'any', route: 'none', status };
      durations.observe(labels, reply.elapsedTime / 1000);
    }
    done();
  });
}

/** Only events are counted, so a commit that holds nothing but a standing order moves nothing. */
function countPlay({ commands }: Services, registry: Registry): void {
  const tallies = new Map(
    GAMES.map(({ type }) => [type, { events: 0, moves: 0, gameStarted: 0, gameFinished: 0 }]),
  );
  commands.on('committed', (_game, { match, events }) => {
    const tally = tallies.get(match.terms.type);
    if (!tally) return;
    tally.events += events.length;
    for (const { type, data } of events) {
      if (type === 'gameStarted' || type === 'gameFinished') tally[type]++;
      else if ('by' in data) tally.moves++;
    }
  });

  for (const [key, description] of Object.entries(PLAY_COUNTERS)) {
    new Counter({
      ...description,
      labelNames: ['type'],
      registers: [registry],
      // Plain numbers on the write path; labels are looked up only for a scrape.
      collect() {
        this.reset();
        for (const [type, tally] of tallies) this.inc({ type }, tally[key as keyof typeof tally]);
      },
    });
  }
}

function gaugeNode(app: FastifyInstance, { cache, context }: Services, registry: Registry): void {
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name,
      help,
      registers: [registry],
      collect() {
        this.set(read());
      },
    });
  gauge('outcry_open_sockets', 'Open WebSockets.', () => app.websocketServer.clients.size);
  gauge('outcry_cached_games', 'Games held folded in memory.', () => cache.size);
  gauge('outcry_feed_connected', '1 while this node hears of changes on the others.', () =>
    Number(context.feed.isConnected),
  );
}
