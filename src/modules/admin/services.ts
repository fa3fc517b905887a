import type { Context } from '../../common/context.js';
import { routeNeeding } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { ChatModule } from '../chat/index.js';
import type { Games } from '../games/index.js';
import type { Notices } from '../notices/index.js';
import type { ReportsModule } from '../reports/index.js';
import type { Tournaments } from '../tournaments/index.js';
import type { AdminLog } from './admin-log.js';
import type { Backups } from './backups.js';

/** What this module takes from the others. */
export interface Needs {
  readonly accounts: Pick<Accounts, 'players' | 'forAdmins' | 'onAdminCodeUsed' | 'onErased'>;
  readonly games: Pick<Games, 'read' | 'listAll' | 'countByStatus' | 'moderation' | 'extendCommit'>;
  readonly chat: Pick<ChatModule, 'moderation'>;
  readonly reports: Pick<ReportsModule, 'list' | 'count' | 'dismiss' | 'close' | 'closeOutdated'>;
  readonly tournaments: Pick<Tournaments, 'forAdmins'>;
  readonly notices: Pick<Notices, 'countFailing'>;
  readonly backups?: Backups;
}

/** What every route of this module is given. */
export type Services = Needs & Accounts['forAdmins'] & { context: Context; log: AdminLog };

export const route = routeNeeding<Services>();

export const forAdmins = { tag: 'Admin', access: 'admin', scope: 'account' } as const;
