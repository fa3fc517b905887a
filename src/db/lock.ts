import type { Queries } from './database.js';

/**
 * Takes a Postgres advisory lock by name, across all nodes, until the transaction ends. Such locks
 * span the database, so the schema seeds the hash.
 */
export async function lockName(queries: Queries, name: string): Promise<void> {
  await queries.$executeRaw`
    SELECT pg_advisory_xact_lock(hashtextextended(${name}, hashtext(current_schema())))`;
}
