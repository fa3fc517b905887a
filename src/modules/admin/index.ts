import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { ChatModule } from '../chat/index.js';
import type { Games } from '../games/index.js';
import type { Offered } from '../module.js';
import type { Notices } from '../notices/index.js';
import { AdminLog } from './admin-log.js';
import type { Backups } from './backups.js';
import { MemberActions } from './member-actions.js';
import { clearDetails } from './queries.js';
import { memberRoutes } from './routes/members.js';
import { moderationRoutes } from './routes/moderation.js';
import { overviewRoutes } from './routes/overview.js';
import { signUpCodeRoutes } from './routes/sign-up-codes.js';
import { SignUpLinks } from './sign-up-links.js';

export type { Backups, BackupStatus } from './backups.js';
export { logEntryList } from './schemas.js';

export const adminRoutes = [
  ...memberRoutes,
  ...signUpCodeRoutes,
  ...moderationRoutes,
  ...overviewRoutes,
] as const;

export type Admin = Offered<typeof createAdmin>;

interface Needs {
  readonly accounts: Pick<Accounts, 'players' | 'forAdmins' | 'onAdminCodeUsed' | 'onErased'>;
  readonly games: Pick<Games, 'read' | 'listAll' | 'countByStatus'>;
  readonly chat: Pick<ChatModule, 'moderation'>;
  readonly notices: Pick<Notices, 'countFailing'>;
  readonly backups?: Backups;
}

/** The tools to run a club, and the log of their use. */
export function createAdmin(context: Context, { accounts, games, chat, notices, backups }: Needs) {
  const { members, signUpCodes } = accounts.forAdmins;
  const log = new AdminLog(context, accounts.players);
  accounts.onAdminCodeUsed((queries, adminId, playerId) =>
    log.record(queries, adminId, 'signInCodeUsed', { playerId }),
  );
  // An erased player's former names go. That something was done stays.
  accounts.onErased((playerId) => clearDetails(context.database.queries, playerId));
  const needs = {
    log,
    members,
    signUpCodes,
    notices,
    backups,
    actions: new MemberActions(context, accounts.forAdmins, log),
    links: new SignUpLinks(context, signUpCodes, games, log),
    games,
    moderation: chat.moderation,
  };
  return {
    routes: bindRoutes<typeof needs>(adminRoutes, needs),
    personalData: (playerId: string) => ({
      adminLog: eachPage((page) => log.list(page, { playerId, orAdminId: playerId })),
    }),
  };
}
