import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { PrismaPg } from '@prisma/adapter-pg';
import { classifyRemoteError, withClassifiedErrors } from '../classify-errors.js';
import { PLAN_ONCE, type Database, type Failures } from '../database.js';
import { PrismaClient } from '../generated/client.js';
import { knownMigrations, migrate } from '../migrations/migrate.js';
import { refuseNewerSchema } from '../migrations/other-nodes.js';
import type { Report } from '../progress.js';
import { keepListening } from './listener.js';
import { openPool } from './pool.js';
import { Target } from './target.js';

export async function openPostgres(
  url: string,
  noTimeLimits: boolean,
  report?: Report,
): Promise<Database> {
  const target = new Target(url);
  const { location, schema, cannotOpen } = target;
  const channel = channelOf(schema);
  const known = await knownMigrations();
  await target.withSession((session) => migrate(session, known, schema, report).catch(cannotOpen));

  const { config } = target;
  const setUp = `${target.setUp}; ${refuseNewerSchema(known.length)}`;
  const pool = openPool(config, setUp, noTimeLimits);
  const adapter = new PrismaPg(pool, { schema, disposeExternalPool: true, statementNameGenerator });
  const failures: Failures = new EventEmitter();
  const queries = new PrismaClient({
    adapter: withClassifiedErrors(adapter, classifyRemoteError, failures),
  });
  const listeners: (() => Promise<void>)[] = [];
  return {
    queries,
    embedded: false,
    location,
    channel,
    failures,
    commits: new EventEmitter(),
    async listen(listener) {
      listeners.push(await keepListening(config, setUp, channel, listener).catch(cannotOpen));
    },
    async close() {
      await Promise.all(listeners.map((stop) => stop()));
      await queries.$disconnect();
    },
  };
}

/** NOTIFY reaches the whole database. A hash, as a channel's name is no longer than a schema's. */
function channelOf(schema: string): string {
  return `outcry_${createHash('sha256').update(schema).digest('hex').slice(0, 32)}`;
}

const statementNames = new Map<string, string>();

/** A named statement is prepared once on each connection. An empty name means unprepared. */
function statementNameGenerator({ sql }: { sql: string }): string {
  if (!sql.startsWith(PLAN_ONCE)) return '';
  if (!statementNames.has(sql)) statementNames.set(sql, `outcry_${statementNames.size}`);
  return statementNames.get(sql) ?? '';
}
