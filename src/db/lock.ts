import type { Queries } from './database.js';

/** Waits until no other transaction, on any node, holds this name, and holds it until the commit. */
export async function lockName(queries: Queries, name: string): Promise<void> {
  await queries.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}
