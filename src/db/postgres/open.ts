import { PrismaPg } from '@prisma/adapter-pg';
import { classifyRemoteError, withClassifiedErrors } from '../classify-errors.js';
import { PLAN_ONCE, type Database } from '../database.js';
import { PrismaClient } from '../generated/client.js';
import { migrate } from '../migrations/migrate.js';
import { keepListening } from './listener.js';
import { openPool } from './pool.js';
import { postgresAt, withPostgresSession } from './session.js';

export async function openPostgres(url: string, noTimeLimits: boolean): Promise<Database> {
  const { location, connection, schema, setUp, cannotOpen } = postgresAt(url);
  await withPostgresSession(url, (session) => migrate(session, schema).catch(cannotOpen));

  const pool = openPool(connection, setUp, noTimeLimits);
  const adapter = new PrismaPg(pool, { schema, disposeExternalPool: true, statementNameGenerator });
  const queries = new PrismaClient({ adapter: withClassifiedErrors(adapter, classifyRemoteError) });
  const listeners: (() => Promise<void>)[] = [];
  return {
    queries,
    embedded: false,
    location,
    async listen(channel, listener) {
      listeners.push(await keepListening(connection, channel, listener).catch(cannotOpen));
    },
    async close() {
      await Promise.all(listeners.map((stop) => stop()));
      await queries.$disconnect();
    },
  };
}

const statementNames = new Map<string, string>();

/** A named statement is prepared once on each connection. An empty name means unprepared. */
function statementNameGenerator({ sql }: { sql: string }): string {
  if (!sql.startsWith(PLAN_ONCE)) return '';
  if (!statementNames.has(sql)) statementNames.set(sql, `outcry_${statementNames.size}`);
  return statementNames.get(sql) ?? '';
}
