import type { Prisma } from '../../db/generated/client.js';
import type { Queries } from '../../db/database.js';

export async function insertEntry(queries: Queries, data: Prisma.AdminLogEntryCreateManyInput) {
  await queries.adminLogEntry.createMany({ data });
}

/** With `playerId`, only the entries about that player, and those that `orAdminId` made. */
export interface LogFilter {
  readonly playerId?: string;
  readonly orAdminId?: string;
}

/** Newest first. The `detail` of an entry about a sign-up code is that code's label. */
export async function findEntries(
  queries: Queries,
  { playerId, orAdminId, beforeId, take }: LogFilter & { beforeId?: string; take: number },
) {
  const entries = await queries.adminLogEntry.findMany({
    where: {
      id: { lt: beforeId },
      ...(orAdminId ? { OR: [{ playerId }, { adminId: orAdminId }] } : { playerId }),
    },
    orderBy: { id: 'desc' },
    take,
  });
  const codes = await queries.signUpCode.findMany({
    where: { id: { in: entries.flatMap(({ signUpCodeId }) => signUpCodeId ?? []) } },
  });
  return entries.map(({ signUpCodeId, ...entry }) => ({
    ...entry,
    detail: codes.find(({ id }) => id === signUpCodeId)?.label ?? entry.detail,
  }));
}

export async function clearDetails(queries: Queries, playerId: string): Promise<void> {
  await queries.adminLogEntry.updateMany({ where: { playerId }, data: { detail: null } });
}
