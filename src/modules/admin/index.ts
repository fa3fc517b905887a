import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import { bindRoutes } from '../../http/route.js';
import type { Offered } from '../module.js';
import { AdminLog } from './admin-log.js';
import { cancellationsToLog, clearDetails } from './queries.js';
import { memberRoutes } from './routes/members.js';
import { moderationRoutes } from './routes/moderation.js';
import { overviewRoutes } from './routes/overview.js';
import { signUpCodeRoutes } from './routes/sign-up-codes.js';
import { tournamentRoutes } from './routes/tournaments.js';
import type { Needs } from './services.js';

export type { Backups, BackupStatus } from './backups.js';
export { logEntryList } from './schemas.js';

export const adminRoutes = [
  ...memberRoutes,
  ...signUpCodeRoutes,
  ...moderationRoutes,
  ...tournamentRoutes,
  ...overviewRoutes,
] as const;

export type Admin = Offered<typeof createAdmin>;

/** The tools to run a club, and the log of their use. */
export function createAdmin(context: Context, needs: Needs) {
  const { accounts } = needs;
  const log = new AdminLog(context, accounts.players);
  accounts.onAdminCodeUsed((queries, adminId, playerId) =>
    log.record(queries, adminId, 'signInCodeUsed', { playerId }),
  );
  needs.games.extendCommit(cancellationsToLog);
  // An erased player's former names go. That something was done stays.
  accounts.onErased((playerId) => clearDetails(context.database.queries, playerId));
  return {
    routes: bindRoutes(adminRoutes, { ...needs, ...accounts.forAdmins, context, log }),
    personalData: (playerId: string) => ({
      adminLog: eachPage((page) => log.list(page, { playerId, orAdminId: playerId })),
    }),
    /** Refuses anyone who is not a member. */
    async logExport(adminId: string, playerId: string): Promise<void> {
      await accounts.forAdmins.members.get(playerId);
      await log.record(context.database.queries, adminId, 'dataExported', { playerId });
    },
  };
}
