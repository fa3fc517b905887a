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
  readonly admin: Pick<Admin, 'personalData' | 'logExport'>;
}

export async function collectOwn(sources: Sources, caller: Caller) {
  const { id } = caller.player;
  const standingOrders = await sources.games.standingOrdersOf(id);
  return StreamedJson.of(
    { ...(await headOf(sources, id)), standingOrders },
    {
      ...listsOf(sources, id, caller),
      idempotencyKeys: eachPage((page) => sources.context.idempotency.keysOf(id, page)),
    },
  );
}

/** The admin may be an opponent, so there are no standing orders, nor keys, which may name a bid. */
export async function collectForAdmin(sources: Sources, id: string, admin: Caller) {
  await sources.admin.logExport(admin.player.id, id);
  const lists = listsOf(sources, id, admin);
  const channels = withoutUrls(lists.channels);
  return StreamedJson.of(await headOf(sources, id), { ...lists, channels });
}

async function headOf({ context, accounts }: Sources, id: string) {
  return {
    exportedAt: isoTime(context.clock.now()),
    account: showAccount(await accounts.players.account(id)),
  };
}

/**
 * An admin gets these too, so none may hold a secret. Each is read as the client takes it, so a long
 * history costs no more memory than a page.
 */
function listsOf(sources: Sources, id: string, caller: Caller) {
  const { accounts, games, chat, reports, ladder, tournaments, notices, admin } = sources;
  return {
    ...accounts.personalData(id, caller),
    ...notices.personalData(id),
    ...games.personalData(id),
    ...chat.personalData(id),
    ...reports.personalData(id),
    ...ladder.personalData(id),
    ...tournaments.personalData(id),
    ...admin.personalData(id),
  };
}

/** Whoever has a webhook's URL, or only its host, can often post to it or read what it was sent. */
async function* withoutUrls(pages: ReturnType<Notices['personalData']>['channels']) {
  for await (const channels of pages) {
    yield channels.map((channel) =>
      channel.type === 'email' ? channel : { ...channel, target: '…', displayTarget: '…' },
    );
  }
}
