import type { Accounts } from '../accounts/index.js';
import type { Tournaments } from '../tournaments/index.js';
import { awaitsConsent } from './deliveries.js';
import type { MailLinks } from './email/links.js';
import { Mailer } from './email/mailer.js';
import { RECOVERY_CODE_MS } from './email/recovery.js';
import { confirmationMail, noticeMail, recoveryMail } from './email/templates.js';
import type { Message, Send } from './message.js';
import type { NoticeContent } from './notice-content.js';
import { pushSender } from './push/push.js';
import type { Vapid } from './push/vapid.js';
import type { Channel } from './queries/channels.js';
import type { Claim } from './queries/claims.js';
import type { NoticeContext } from './settings.js';
import { readTournament } from './tournament-content.js';
import { isOfTournament, type ChannelType } from './types.js';
import type { AddressGuard } from './webhooks/address-guard.js';
import { discordSender } from './webhooks/discord.js';
import { webhookSender } from './webhooks/webhook.js';

/** `outdated`: there is no longer a reason to send it. A date: it is to wait until then. */
export type SendResult = 'sent' | 'outdated' | Date;

/** Turns a row of the outbox into a message, from how things stand now, and sends it. */
export class DeliverySender {
  private readonly mailer: Mailer;
  private readonly senders: Record<ChannelType, Send>;

  constructor(
    private readonly context: NoticeContext,
    private readonly accounts: Pick<Accounts, 'players' | 'issueCodeByMail'>,
    private readonly content: NoticeContent,
    private readonly tournaments: Pick<Tournaments, 'overview'>,
    private readonly links: MailLinks,
    guard: AddressGuard,
    vapid: Vapid,
  ) {
    this.mailer = new Mailer(context);
    this.senders = {
      webhook: webhookSender(guard, context.clock),
      push: pushSender(guard, vapid, context),
      discord: discordSender(guard, context),
      email: (channel, message, signal) => {
        const unsubscribeUrl = links.urlFor('unsubscribe', channel);
        const text = noticeMail(message, context.settings.publicUrl(), unsubscribeUrl);
        return this.mailer.send({ ...text, id: message.id, to: channel.target }, signal);
      },
    };
  }

  /** Throws DeliveryFailure if it was not taken. */
  async send(claim: Claim, channel: Channel, signal: AbortSignal): Promise<SendResult> {
    const { id, type, at, attempts } = claim;
    const { player, suspended, timeZone } = await this.accounts.players.account(channel.playerId);
    if (suspended) return 'outdated';
    if (type === 'confirmation') {
      if (!awaitsConsent(channel)) return 'outdated';
      const text = confirmationMail(player, this.links.urlFor('confirm', channel));
      await this.mailer.send({ ...text, id, to: channel.target }, signal);
      return 'sent';
    }
    if (type === 'recovery') {
      if (channel.status === 'gone' || channel.status === 'unconfirmed') return 'outdated';
      // Made here, so that the outbox never holds a code. Each attempt gets its own code and id.
      const code = await this.accounts.issueCodeByMail(player.id, channel.id, RECOVERY_CODE_MS);
      const text = recoveryMail(player, code, timeZone);
      await this.mailer.send({ ...text, id: `${id}.${attempts}`, to: channel.target }, signal);
      return 'sent';
    }

    const content = await this.contentOf({ ...claim, type }, channel);
    if (!content) return 'outdated';
    if (content instanceof Date) return content;
    await this.senders[channel.type](channel, { id, at, player, timeZone, ...content }, signal);
    return 'sent';
  }

  close(): void {
    this.mailer.close();
  }

  private async contentOf(claim: Claim & Pick<Message, 'type'>, channel: Channel) {
    const { type, gameId, subject } = claim;
    const site = this.context.settings.publicUrl();
    if (type === 'test') {
      return awaitsConsent(channel) ? null : { type, game: null, url: `${site}/#/settings` };
    }
    if (channel.status !== 'active' || !channel.notices.includes(type)) return null;
    if (isOfTournament(type)) {
      const details =
        subject && (await readTournament(this.tournaments, type, subject, channel.playerId));
      return details
        ? { type, game: null, details, url: `${site}/#/tournaments/${subject}` }
        : null;
    }
    if (gameId === null) return null;

    const content = await this.content.read({ ...claim, type, gameId }, channel);
    if (content === null || content instanceof Date) return content;
    // A private game's page no longer opens for someone whose invitation has closed.
    const page = type === 'invitationClosed' ? '' : `games/${gameId}`;
    return { type, ...content, url: `${site}/#/${page}` };
  }
}
