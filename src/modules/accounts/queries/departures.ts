import type { Queries } from '../../../db/database.js';
import { deleteInBatches } from '../../../db/delete-in-batches.js';
import { Prisma, type Departure } from '../../../db/generated/client.js';

export async function upsertDeparture(queries: Queries, row: Departure): Promise<void> {
  await queries.departure.upsert({ where: { playerId: row.playerId }, create: row, update: row });
}

export async function findDueDepartures(queries: Queries, now: Date): Promise<string[]> {
  const rows = await queries.departure.findMany({
    where: { dueAt: { lte: now } },
    orderBy: { dueAt: 'asc' },
  });
  return rows.map(({ playerId }) => playerId);
}

/** Not if the player has departed again, which makes it due later. */
export async function deleteDeparture(queries: Queries, playerId: string, dueBy: Date) {
  await queries.departure.deleteMany({ where: { playerId, dueAt: { lte: dueBy } } });
}

/** The rows in this module that name an erased player. */
export async function deleteRowsOf(queries: Queries, playerId: string): Promise<void> {
  const isTheirs = Prisma.sql`player_id = ${playerId}::uuid`;
  // An idempotency key's stored answer may hold the player's name and chat.
  for (const table of ['tokens', 'sign_in_codes', 'blocks', 'idempotency_keys']) {
    await deleteInBatches(queries, table, isTheirs);
  }
  await deleteInBatches(queries, 'blocks', Prisma.sql`blocked_id = ${playerId}::uuid`);
}
