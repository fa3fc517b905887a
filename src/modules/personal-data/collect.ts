import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import type { Caller } from '../../http/access.js';
import { StreamedJson } from '../../http/streamed-json.js';
import { isoTime } from '../../match/view.js';
import { showAccount, type Accounts } from '../accounts/index.js';
import type { Admin } from '../admin/index.js';
import type { ChatModule } from '../chat/index.js';
import type { Games } from '../games/index.js';
import type { Ladder } from '../ladder/index.js';
import type { Notices } from '../notices/index.js';
import type { ReportsModule } from '../reports/index.js';
import type { Tournaments } from '../tournaments/index.js';

export interface Sources {
  readonly context: Context;
  readonly accounts: Pick<Accounts, 'personalData' | 'players'>;
  readonly games: Pick<Games, 'personalData' | 'standingOrdersOf'>;
  readonly chat: Pick<ChatModule, 'personalData'>;
  readonly reports: Pick<ReportsModule, 'personalData'>;
  readonly ladder: Pick<Ladder, 'personalData'>;
  readonly tournaments: Pick<Tournaments, 'personalData'>;
  readonly notices: Pick<Notices, 'personalData'>;
  readonly admin: Pick<Admin, 'personalData'>;
}

/** Each list is read as the client takes it, so a long history costs no more memory than a page. */
export async function collect(sources: Sources, caller: Caller) {
  const { context, accounts, games, chat, reports, ladder, tournaments, notices, admin } = sources;
  const { id } = caller.player;
  const head = {
    exportedAt: isoTime(context.clock.now()),
    account: showAccount(await accounts.players.account(id)),
    standingOrders: await games.standingOrdersOf(id),
  };
  return StreamedJson.of(head, {
    ...accounts.personalData(caller),
    ...notices.personalData(id),
    ...games.personalData(id),
    ...chat.personalData(id),
    ...reports.personalData(id),
    ...ladder.personalData(id),
    ...tournaments.personalData(id),
    ...admin.personalData(id),
    idempotencyKeys: eachPage((page) => context.idempotency.keysOf(id, page)),
  });
}
