import type { Queries } from '../../../db/database.js';
import { deleteInBatches } from '../../../db/delete-in-batches.js';
import { Prisma } from '../../../db/generated/client.js';

interface DepartureRecord {
  readonly playerId: string;
  readonly dueAt: Date;
}

export async function upsertDeparture(
  queries: Queries,
  { playerId, dueAt }: DepartureRecord,
): Promise<void> {
  await queries.departure.upsert({
    where: { playerId },
    create: { playerId, dueAt },
    update: { dueAt },
  });
}

export function findDueDepartures(queries: Queries, now: Date): Promise<DepartureRecord[]> {
  return queries.departure.findMany({ where: { dueAt: { lte: now } }, orderBy: { dueAt: 'asc' } });
}

/** Not if the player has departed again since it was read. */
export async function deleteDeparture(queries: Queries, where: DepartureRecord): Promise<void> {
  await queries.departure.deleteMany({ where });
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
