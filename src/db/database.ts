import type { Prisma, PrismaClient } from './generated/client.js';

/** The database or one transaction on it. Outside store/ it is only ever passed along. */
export type Queries = Prisma.TransactionClient;

/** Begins a statement that runs often, takes few forms, and costs as much to plan as to run. */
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

/** A reason not to start, worded as one line for whoever runs the server. */
export class CannotOpen extends Error {}

/** Keep `work` short and free of network calls: the embedded database runs nothing beside it. */
export function inTransaction<T>(
  database: Database,
  work: (queries: Queries) => Promise<T>,
): Promise<T> {
  return database.queries.$transaction(work, { maxWait: 5000, timeout: 15_000 });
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
