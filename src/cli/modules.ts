import type { BaseLogger } from 'pino';
import { HouseBots } from '../bots/house-bots.js';
import { Refusal } from '../match/refusal.js';
import { ping, vacuum, type Database } from '../db/database.js';
import { isDatabaseUnavailable } from '../db/errors.js';
import { ChangeFeed } from '../db/change-feed.js';
import { Background } from '../common/background.js';
import type { Bots } from '../modules/games/bot-turns.js';
import type { Clock, ServiceSettings } from '../common/context.js';
import { startCore } from '../modules/games/index.js';
import { startLadder } from '../modules/ladder/index.js';
import { startNotices } from '../modules/notices/index.js';

const VACUUM_EVERY_MS = 3600_000;

export interface ServiceOptions {
  readonly database: Database;
  readonly log: BaseLogger;
  readonly settings: ServiceSettings;
  readonly clock?: Clock;
  readonly bots?: Bots;
}

export type Services = Awaited<ReturnType<typeof startServices>>;

export async function startServices(options: ServiceOptions) {
  const { database, log, settings, clock = Date, bots = new HouseBots() } = options;
  const feed = await ChangeFeed.open(database);
  feed.on('lost', (error) => log.warn({ err: error }, 'Lost the database; reconnecting'));
  feed.on('regained', () => log.info('Regained the database; catching up'));

  const background = new Background(log);
  if (database.embedded)
    background.every(VACUUM_EVERY_MS, 'vacuum', () => vacuum(database.queries));
  const core = startCore({ database, feed, clock, log, background, settings }, bots);
  return {
    ...core,
    ...startNotices(core),
    ...startLadder(core),
    async checkReady(): Promise<void> {
      await ping(database.queries);
      if (!feed.isConnected) throw unavailable();
    },
    async stop(): Promise<void> {
      await background.stop();
      await bots.close();
    },
  };
}

/** The refusal that a failure amounts to, or null if it is the server's own fault. */
export function refusalOf(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  return isDatabaseUnavailable(error) ? unavailable() : null;
}

function unavailable(): Refusal {
  return new Refusal(
    'unavailable',
    'The database is away. A change may or may not have been made: retry with the same idempotency key.',
    { retryAfter: 1 },
  );
}
