import { newId } from '../../common/ids.js';
import type { Queries } from '../../db/database.js';
import { Prisma } from '../../db/generated/client.js';
import { isMatchEvent } from '../../match/events.js';
import { isoTime } from '../../match/view.js';
import type { CommitExtension } from '../games/index.js';

/** Logs an admin's cancelling of a game, in the commit that cancels it. */
export const cancellationsToLog: CommitExtension = {
  columns: { id: 'uuid', at: 'timestamp', adminId: 'uuid' },
  rowsFor({ change: { events } }) {
    const last = events.at(-1);
    const adminId =
      last && isMatchEvent(last) && last.type === 'gameCancelled' && last.data.adminId;
    return adminId ? [{ id: newId(last.at), at: isoTime(last.at), adminId }] : [];
  },
  statement: (rows) => Prisma.sql`
    INSERT INTO admin_log (id, at, admin_id, action, game_id)
    SELECT id, at, "adminId", 'gameCancelled', "gameId" FROM ${rows} AS entry`,
};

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
