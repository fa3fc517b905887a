import type { Core } from '../games/index.js';
import { Channels } from './channels.js';
import { DeliveryWorker } from './delivery-worker.js';
import { Deliveries } from './deliveries.js';
import { DeliverySender } from './delivery-sender.js';
import { ANYWHERE, PUBLIC_ONLY } from './webhooks/address-guard.js';
import { MailLinks } from './email/links.js';
import { prune, PRUNE_EVERY_MS } from './prune.js';
import { Recovery } from './email/recovery.js';
import { SignInCodes } from '../accounts/sign-in-codes.js';

export function startNotices(core: Core) {
  const { context, idempotency, players } = core;
  const guard = context.settings.webhookAllowPrivate ? ANYWHERE : PUBLIC_ONLY;
  const mailLinks = new MailLinks(context, players);
  const signInCodes = new SignInCodes(core);
  context.background.every(PRUNE_EVERY_MS, 'prune deliveries and codes', () => prune(context));
  new DeliveryWorker(context, new DeliverySender(core, signInCodes, mailLinks, guard));
  return {
    channels: new Channels(context, idempotency, guard),
    deliveries: new Deliveries(context, idempotency),
    mailLinks,
    signInCodes,
    recovery: new Recovery(context),
  };
}
