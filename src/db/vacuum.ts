import type { Queries } from './database.js';
import { Prisma } from './generated/client.js';

// The embedded database has no autovacuum.

/** Frees the space of rewritten and deleted rows, and renews the planner's statistics. */
export function vacuum(queries: Queries): Promise<void> {
  // Each ANALYZE leaves dead rows in pg_statistic.
  return vacuumWhere(queries, Prisma.sql`true`, (tables) => `(ANALYZE) ${tables}, pg_statistic`);
}

/**
 * Each rewrite of an indexed time leaves a dead entry where the search for due work begins, and only a
 * vacuum removes it. As one reads the whole of each index, a larger table waits for more dead rows.
 */
export function vacuumChurned(queries: Queries): Promise<void> {
  const hasChurned = Prisma.sql`pg_stat_get_dead_tuples(oid) > 1000 + reltuples / 10`;
  return vacuumWhere(queries, hasChurned, (tables) => tables);
}

async function vacuumWhere(queries: Queries, where: Prisma.Sql, args: (tables: string) => string) {
  // Postgres would allow it while read-only, and its WAL could use up what is left of a full disk.
  const [{ tables }] = await queries.$queryRaw<[{ tables: string | null }]>`
    SELECT string_agg(quote_ident(relname), ', ') AS tables FROM pg_class
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND ${where}
      AND NOT current_setting('transaction_read_only')::boolean`;
  if (tables) await queries.$executeRawUnsafe(`VACUUM ${args(tables)}`);
}
