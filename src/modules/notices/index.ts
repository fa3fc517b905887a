import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { ChatModule } from '../chat/index.js';
import type { Games } from '../games/index.js';
import type { Offered } from '../module.js';
import type { Tournaments } from '../tournaments/index.js';
import { NOTICES_OFF } from './availability.js';
import { Channels } from './channels.js';
import { Deliveries } from './deliveries.js';
import { DeliverySender } from './delivery-sender.js';
import { DeliveryWorker } from './delivery-worker.js';
import { MailLinks } from './email/links.js';
import { mailPages } from './email/pages.js';
import { NoticeContent } from './notice-content.js';
import { pruneJob } from './prune.js';
import { Vapid } from './push/vapid.js';
import { queueChatNotices } from './queries/chat.js';
import { countFailingChannels } from './queries/failing.js';
import { outbox } from './queries/outbox.js';
import { queueTournamentNotices } from './queries/tournaments.js';
import { noticeRoutes } from './routes.js';
import type { NoticeSettings } from './settings.js';
import { ANYWHERE, PUBLIC_ONLY } from './webhooks/address-guard.js';

export { webhookNotice } from './webhooks/schema.js';
export { channelList, deliveryList } from './schemas.js';
export { noticeRoutes };

export type Notices = Offered<typeof createNotices>;

interface Needs {
  readonly accounts: Pick<Accounts, 'players' | 'issueCodeByMail' | 'onErased'>;
  readonly games: Pick<Games, 'readAfterOutageCredit' | 'extendCommit'>;
  readonly chat: Pick<ChatModule, 'unreadIn' | 'onMessage'>;
  readonly tournaments: Pick<Tournaments, 'overview' | 'onAnnounced'>;
}

/** Tells players what happens in their games and tournaments, by Web Push, webhook, Discord and email. */
export function createNotices(
  shared: Context,
  { accounts, games, chat, tournaments }: Needs,
  settings: NoticeSettings,
) {
  const context = { ...shared, settings: { ...shared.settings, ...settings } };
  const guard = settings.webhookAllowPrivate ? ANYWHERE : PUBLIC_ONLY;
  const links = new MailLinks(context, accounts.players);
  const vapid = new Vapid(context);
  const content = new NoticeContent(context, games, chat);
  const sender = new DeliverySender(context, accounts, content, tournaments, links, guard, vapid);
  const channels = new Channels(context, guard);
  const deliveries = new Deliveries(context);
  games.extendCommit(outbox);
  chat.onMessage(queueChatNotices);
  tournaments.onAnnounced(queueTournamentNotices);
  accounts.onErased((playerId) => channels.deleteAllOf(playerId));

  if (!settings.enabled) context.log.warn(NOTICES_OFF);
  return {
    routes: bindRoutes(noticeRoutes, { context, channels, deliveries, vapid }),
    pages: mailPages(links),
    // Only the worker sends anything.
    jobs: [...(settings.enabled ? [new DeliveryWorker(context, sender)] : []), pruneJob(context)],
    countFailing: () => countFailingChannels(context.database.queries),
    personalData: (playerId: string) => ({
      channels: eachPage((page) => channels.list({ playerId }, page)),
      deliveries: eachPage((page) => deliveries.list({ playerId }, page)),
    }),
  };
}
