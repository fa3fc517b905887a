import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { HouseBots } from '../bots/house-bots.js';
import { Background, type Job } from '../common/background.js';
import { DatabaseClock, type Clock } from '../common/clock.js';
import type { Context } from '../common/context.js';
import { Idempotency } from '../common/idempotency.js';
import { startLookout } from '../common/lookout.js';
import { Uptime } from '../common/uptime.js';
import { ChangeFeed } from '../db/change-feed.js';
import { ping } from '../db/database.js';
import { DatabaseUnavailable } from '../db/errors.js';
import { openDatabase } from '../db/open.js';
import { vacuum, vacuumChurned } from '../db/vacuum.js';
import { buildApp } from '../http/app.js';
import { Limits } from '../http/limits.js';
import { addGauge, type AddMetrics } from '../http/metrics.js';
import type { Bots } from '../modules/games/index.js';
import type { Module } from '../modules/module.js';
import type { Judge } from '../modules/reviews/index.js';
import { DailyBackups } from './daily-backups.js';
import { databaseOptions } from './database-options.js';
import { listen, urlOf } from './listen.js';
import { createModules, type Modules } from './modules.js';
import type { Settings } from './settings.js';

const VACUUM_EVERY_MS = 3600_000;
const VACUUM_CHURNED_EVERY_MS = 15_000;

export interface Server {
  readonly url: string;
  readonly app: FastifyInstance;
  readonly context: Context;
  readonly modules: Modules;
  readonly backups: DailyBackups | undefined;
  /** Finishes the work that has begun, then releases everything. */
  close(): Promise<void>;
}

/** What a test may put in place of the real thing. */
export interface Substitutes {
  readonly clock?: Clock;
  readonly bots?: Bots & Judge;
  /** Between a socket's heartbeats. */
  readonly heartbeatMs?: number;
  /** The longest silence of all nodes that is not an outage. */
  readonly maxGapMs?: number;
}

/** The one place where a server's parts are started. They are stopped in the reverse order. */
export async function startServer(
  settings: Settings,
  log: Logger,
  { clock: testClock, bots = new HouseBots(), heartbeatMs, maxGapMs }: Substitutes = {},
): Promise<Server> {
  let url = urlOf(settings.HOST, settings.PORT);
  const closers = [() => bots.close()];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const options = databaseOptions(settings, (line) => log.info(line));
    const database = await openDatabase(options);
    closers.push(() => database.close());

    const feed = await ChangeFeed.open(database);
    feed.on('lost', (error) => log.warn({ err: error }, 'Lost the database; reconnecting'));
    feed.on('regained', () => log.info('Regained the database; catching up'));

    const clock: Clock = testClock ?? new DatabaseClock(database.queries, log);
    await clock.sync?.();
    const uptime = new Uptime(database, feed, clock, log, maxGapMs);

    const background = new Background(log);
    closers.push(() => background.stop());

    const context: Context = {
      database,
      feed,
      idempotency: new Idempotency(database, clock),
      clock,
      uptime,
      log,
      background,
      settings: { limits: settings.RATE_LIMIT, publicUrl: () => settings.PUBLIC_URL ?? url },
    };
    const backups = options.backups && new DailyBackups(context, options.backups);
    const limits = new Limits(settings.RATE_LIMIT, clock);
    const modules = createModules(context, settings, limits, bots, backups);
    const all: Module[] = Object.values(modules);

    const app = await buildApp({
      routes: all.flatMap(({ routes }) => routes),
      pages: all.flatMap(({ pages }) => pages ?? []),
      metrics: [...all.flatMap(({ metrics }) => metrics ?? []), healthMetrics(context)],
      openSession: modules.games.openSession,
      authenticator: modules.accounts.authenticator,
      limits,
      clock,
      checkReady: () => checkReady(context),
      log,
      heartbeatMs,
      corsOrigins: settings.CORS_ORIGINS,
      trustProxy: settings.TRUST_PROXY,
      publicView: settings.PUBLIC_VIEW ?? settings.SIGN_UP === 'open',
      metricsToken: settings.METRICS_TOKEN,
      fixedUrl: settings.PUBLIC_URL,
      publicUrl: () => context.settings.publicUrl(),
    });
    // A node beats, and enforces deadlines, only while players can reach it.
    closers.push(() => {
      background.stopJobs();
      return app.close();
    });
    url = urlOf(settings.HOST, await listen(app, settings));
    const jobs = [...upkeepJobs(context, backups), ...all.flatMap(({ jobs }) => jobs ?? [])];
    startLookout(context, jobs);
    background.start(jobs);
    return { url, app, context, modules, backups, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function upkeepJobs({ database, idempotency, background, uptime }: Context, backups?: Job): Job[] {
  const jobs = [uptime, idempotency.pruneJob(background.signal)];
  if (backups) jobs.push(backups);
  if (database.embedded) {
    const { queries } = database;
    jobs.push(
      { name: 'vacuum', everyMs: VACUUM_EVERY_MS, run: () => vacuum(queries) },
      { name: 'vacuum', everyMs: VACUUM_CHURNED_EVERY_MS, run: () => vacuumChurned(queries) },
    );
  }
  return jobs;
}

async function checkReady({ database, feed, uptime }: Context): Promise<void> {
  await Promise.all([ping(database.queries), uptime.confirm()]);
  if (!feed.isConnected) throw new DatabaseUnavailable('The change feed is disconnected');
}

function healthMetrics({ feed, uptime }: Context): AddMetrics {
  return (registry) => {
    const hears = '1 while this node hears of changes on the others.';
    addGauge(registry, 'outcry_feed_connected', hears, () => Number(feed.isConnected));
    const stores = "1 while the database takes this node's writes.";
    addGauge(registry, 'outcry_database_writable', stores, () => Number(uptime.isUp));
  };
}
