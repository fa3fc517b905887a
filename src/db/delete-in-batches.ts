import type { Queries } from './database.js';
import { Prisma } from './generated/client.js';

export const ROWS_PER_DELETE = 2000;

/**
 * For rows of which a player can make any number: one statement would hold up the database.
 * Locked rows are skipped, so that nodes do not wait for each other. `stop` ends it early.
 */
export async function deleteInBatches(
  queries: Queries,
  table: string,
  where: Prisma.Sql,
  stop?: AbortSignal,
): Promise<void> {
  const deleteBatch = () => queries.$executeRaw`
    DELETE FROM ${Prisma.raw(table)} WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM ${Prisma.raw(table)} WHERE ${where} LIMIT ${ROWS_PER_DELETE} FOR UPDATE SKIP LOCKED
    ))`;
  while ((await deleteBatch()) > 0 && !stop?.aborted);
}
