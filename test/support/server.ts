import { afterAll, beforeAll } from 'vitest';
import { HouseBots } from '../../src/bots/house-bots.js';
import { createLogger } from '../../src/cli/logger.js';
import { startServer, type Substitutes } from '../../src/cli/server.js';
import { parseSettings } from '../../src/cli/settings.js';
import { Api } from './api.js';
import { freshDatabase, type TestDatabase } from './database.js';
import { TEST_SETTINGS } from './process.js';

export interface NodeOptions extends Substitutes {
  env?: Record<string, string>;
}

export type TestNode = Awaited<ReturnType<typeof startNode>>;

/** A player who opens a result starts a review, which with the real bots takes seconds. */
const INSTANT_REVIEWS = {
  judge: async (evidence) => ({ expert: evidence().played, cost: null }),
  chances: async (start) => Array(start().seats).fill(1 / start().seats),
};

/** A whole server in this process, on a free loopback port, with limits and backups off unless `env` says. */
export async function startNode(database: TestDatabase, { env, ...substitutes }: NodeOptions = {}) {
  const settings = parseSettings({ ...TEST_SETTINGS, ...database.env, ...env });
  const logs: string[] = [];
  const log = createLogger(settings.LOG_LEVEL, { write: (line) => logs.push(line) });
  // A test's own bots think in the background, where it can hold them up.
  if (substitutes.bots) substitutes.bots.chooseAtOnce ??= () => null;
  // A moved clock or a busy machine is no outage, unless a test asks for that.
  const server = await startServer(settings, log, {
    maxGapMs: Number.MAX_SAFE_INTEGER,
    bots: Object.assign(new HouseBots(), INSTANT_REVIEWS),
    ...substitutes,
  });
  // Joins the first heartbeat, which a test's clock must not overtake. A full database fails it.
  await server.context.uptime.run().catch(() => undefined);
  return { ...server, logs, api: new Api(server.url) };
}

/** One server on a fresh database for a whole file. Its fields are set once the tests run. */
export function useServer(options: NodeOptions = {}) {
  const server = {
    /** A new server on the same database. The port stays, so players' handles go on working. */
    async restart(whileDown?: () => unknown) {
      await server.close();
      await whileDown?.();
      const env = { ...options.env, PORT: new URL(server.url).port };
      Object.assign(server, await startNode(server.database, { ...options, env }));
    },
  } as TestNode & { database: TestDatabase; restart(whileDown?: () => unknown): Promise<void> };

  beforeAll(async () => {
    server.database = await freshDatabase();
    Object.assign(server, await startNode(server.database, options));
  });
  afterAll(async () => {
    await server.close();
    await server.database.drop();
  });
  return server;
}
