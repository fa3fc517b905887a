import { createHmac } from 'node:crypto';
import type { Context } from '../../../common/context.js';
import { isSameSecret } from '../../../common/secrets.js';
import type { Players } from '../../accounts/index.js';
import { findChannel, updateChannel, type Channel } from '../queries/channels.js';
import { displayAddress } from './address.js';

export const MAIL_ACTIONS = ['confirm', 'unsubscribe'] as const;
export type MailAction = (typeof MAIL_ACTIONS)[number];

export const CONFIRM_WITHIN_DAYS = 7;

/** A channel's id, when the link expires (0 for never), and a signature of both. */
const LINK_CODE = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})_(\d{1,15})_([\da-f]{32})$/;

/** What the holder of a link may learn. */
export interface LinkSubject {
  readonly address: string;
  readonly playerName: string;
}

/** Signed links to confirm and unsubscribe. They need no sign-in: having one proves the mailbox. */
export class MailLinks {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {}

  urlFor(action: MailAction, channel: Channel): string {
    const { clock, settings } = this.context;
    const expiry = action === 'confirm' ? clock.now() + CONFIRM_WITHIN_DAYS * 24 * 3600 * 1000 : 0;
    const linkCode = [channel.id, expiry, signatureOf(action, channel, expiry)].join('_');
    return `${settings.publicUrl()}/mail/${action}/${linkCode}`;
  }

  /** Null for a link that is wrong, has expired, or whose channel was deleted. */
  async open(action: MailAction, linkCode: string, pressed: boolean): Promise<LinkSubject | null> {
    const channel = await this.channelOf(action, linkCode);
    if (!channel) return null;
    const status = action === 'confirm' ? 'active' : 'unsubscribed';
    if (pressed) await updateChannel(this.context.database.queries, channel, { status });
    const { name } = await this.players.get(channel.playerId);
    return { address: displayAddress(channel.target), playerName: name };
  }

  private async channelOf(action: MailAction, linkCode: string): Promise<Channel | null> {
    const [, id, digits, signature] = LINK_CODE.exec(linkCode) ?? [];
    const expiry = Number(digits);
    if (!id || !signature || (expiry !== 0 && expiry <= this.context.clock.now())) return null;
    const channel = await findChannel(this.context.database.queries, id);
    // A player knows their webhook's secret, so could sign for it.
    if (channel?.type !== 'email') return null;
    return isSameSecret(signature, signatureOf(action, channel, expiry)) ? channel : null;
  }
}

function signatureOf(action: MailAction, { secret }: Channel, expiry: number): string {
  return createHmac('sha256', secret).update(`${action} ${expiry}`).digest('hex').slice(0, 32);
}
