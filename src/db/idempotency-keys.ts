import type { Queries } from './database.js';
import { deleteInBatches } from './delete-in-batches.js';
import { Prisma } from './generated/client.js';

export interface KeyRecord {
  readonly playerId: string;
  readonly key: string;
  readonly fingerprint: string;
  readonly outcome: object;
  readonly createdAt: Date;
}

export async function insertKey(queries: Queries, record: KeyRecord): Promise<void> {
  await queries.idempotencyKey.createMany({ data: record });
}

export function findKey(
  queries: Queries,
  playerId: string,
  key: string,
): Promise<{ fingerprint: string; outcome: unknown } | null> {
  return queries.idempotencyKey.findUnique({
    where: { playerId_key: { playerId, key } },
    select: { fingerprint: true, outcome: true },
  });
}

/** A player's keys, in order. */
export function findKeysOf(
  queries: Queries,
  playerId: string,
  after: string | undefined,
  take: number,
): Promise<{ key: string; createdAt: Date }[]> {
  return queries.idempotencyKey.findMany({
    where: { playerId, key: { gt: after } },
    select: { key: true, createdAt: true },
    orderBy: { key: 'asc' },
    take,
  });
}

export function deleteKeysBefore(queries: Queries, time: Date, stop?: AbortSignal): Promise<void> {
  // Without the order, a table that has not been analysed yet is read whole.
  const isOld = Prisma.sql`created_at < ${time} ORDER BY created_at`;
  return deleteInBatches(queries, 'idempotency_keys', isOld, stop);
}
