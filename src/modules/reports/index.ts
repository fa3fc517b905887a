import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { ChatModule } from '../chat/index.js';
import type { Games } from '../games/index.js';
import type { Offered } from '../module.js';
import type { Tournaments } from '../tournaments/index.js';
import { deleteOutdatedReports, deleteReportsNaming, deleteReportsOf } from './queries.js';
import { Reports } from './reports.js';
import { reportRoutes } from './routes.js';
import { Subjects } from './subjects.js';

export { ownReport, reportList } from './schemas.js';
export { reportRoutes };

export type ReportsModule = Offered<typeof createReports>;

interface Needs {
  readonly accounts: Pick<Accounts, 'players' | 'onErased'>;
  readonly games: Pick<Games, 'moderation'>;
  readonly chat: Pick<ChatModule, 'moderation'>;
  readonly tournaments: Pick<Tournaments, 'typedText'>;
}

/** Lets a player show the admins any text that another typed. */
export function createReports(context: Context, { accounts, games, chat, tournaments }: Needs) {
  const reports = new Reports(context, accounts.players);
  const subjects = new Subjects(accounts.players, games, chat, tournaments);
  accounts.onErased((playerId) => deleteReportsNaming(context.database.queries, playerId));
  return {
    routes: bindRoutes(reportRoutes, { reports, subjects }),
    list: reports.list.bind(reports),
    count: reports.count.bind(reports),
    dismiss: reports.dismiss.bind(reports),
    /** Call in the transaction that removes their text. */
    close: deleteReportsOf,
    closeOutdated: deleteOutdatedReports,
    personalData: (playerId: string) => ({
      reports: eachPage((page) => reports.madeBy(playerId, page)),
    }),
  };
}
