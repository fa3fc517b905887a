import { codeOf, DatabaseUnavailable, messageOf } from './errors.js';
import type { Prisma, PrismaClient } from './generated/client.js';

/** Prisma's own code for a transaction that could not start, or finish, in time. */
const TRANSACTION_TIMED_OUT = 'P2028';

/** The database or one transaction on it. Only db/ and `queries` files call its methods. */
export type Queries = Prisma.TransactionClient;

/** Put first in a frequent statement that has few variants, to prepare it once per connection. */
export const PLAN_ONCE = '/* plan once */';

export interface Listener {
  heard(payload: string): void;
  lost(error: unknown): void;
  /** Notifications sent since `lost` are gone. */
  regained(): void;
}

export interface Database {
  readonly queries: PrismaClient;
  readonly embedded: boolean;
  /** Where it is, with no password. */
  readonly location: string;
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
}

/** Keep `work` short and free of network calls: the embedded database runs nothing beside it. */
export function inTransaction<T>(
  database: Database,
  work: (queries: Queries) => Promise<T>,
  timeoutMs = 15_000,
): Promise<T> {
  return database.queries
    .$transaction(work, { maxWait: 5000, timeout: timeoutMs })
    .catch((error: unknown) => {
      if (codeOf(error) !== TRANSACTION_TIMED_OUT) throw error;
      throw new DatabaseUnavailable(messageOf(error), { cause: error });
    });
}

export async function ping(queries: Queries): Promise<void> {
  await queries.$queryRaw`SELECT 1`;
}

/** Frees the space of rewritten and deleted rows. The embedded database has no autovacuum to do it. */
export async function vacuum(queries: Queries): Promise<void> {
  const [{ tables }] = await queries.$queryRaw<[{ tables: string }]>`
    SELECT string_agg(quote_ident(tablename), ', ') AS tables
    FROM pg_tables WHERE schemaname = current_schema()`;
  await queries.$executeRawUnsafe(`VACUUM (ANALYZE) ${tables}`);
}
