import { invalidField } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import { keyed } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { BY_ID, pageOfList, readPage, type Page, type PageRequest } from '../../common/pages.js';
import { inTransaction } from '../../db/database.js';
import { requireScope, type Caller } from '../../http/access.js';
import { requireAvailable, whyUnavailable } from './availability.js';
import { ownedBy, ownerOf } from './channel-owner.js';
import { showChannel, type ChannelView } from './channel-view.js';
import { channelIn, queueConfirmation } from './deliveries.js';
import { CHANNEL_CAP } from './limits.js';
import { noticesAfter, noticesFor } from './notice-choices.js';
import { subscribe } from './push/subscribe.js';
import {
  deleteChannel,
  findChannels,
  lockChannels,
  saveChannel,
  updateChannel,
  type Channel,
  type ChannelOwner,
} from './queries/channels.js';
import { deleteDeliveriesOf } from './queries/deliveries.js';
import { lockToken } from './queries/tokens.js';
import type { ChannelChanges, NewChannel } from './schemas.js';
import type { NoticeContext } from './settings.js';
import { CHANNEL_TYPES, type ChannelType } from './types.js';
import { faultIn, type AddressGuard } from './webhooks/address-guard.js';
import { isDiscordWebhook } from './webhooks/discord.js';
import { signingSecret } from './webhooks/webhook.js';

export class Channels {
  constructor(
    private readonly context: NoticeContext,
    private readonly guard: AddressGuard,
  ) {}

  types(page: PageRequest): Page<{ type: ChannelType; available: boolean }> {
    const items = CHANNEL_TYPES.map((type) => ({
      type,
      available: whyUnavailable(this.context.settings, type) === null,
    }));
    return pageOfList(items, page);
  }

  async create(caller: Caller, wanted: NewChannel, key?: string) {
    const { settings, clock, idempotency } = this.context;
    const { type } = wanted;
    // A confirmed address can recover the account.
    if (type === 'email') requireScope(caller, 'account');
    requireAvailable(settings, type);
    if (type === 'push') {
      const endpoint = this.checkedUrl(type, wanted.subscription.endpoint);
      const checked = { ...wanted, subscription: { ...wanted.subscription, endpoint } };
      return { ...(await subscribe(this.context, caller, checked, key)), secret: null };
    }
    const owner = ownerOf(caller);
    const fields = {
      playerId: owner.playerId,
      type,
      target: type === 'email' ? wanted.address : this.checkedUrl(type, wanted.url),
      discordUserId: (type === 'discord' ? wanted.discordUserId : null) ?? null,
      notices: noticesFor(caller, wanted.notices),
      status: type === 'email' ? 'unconfirmed' : 'active',
      quietUntil: null,
    } as const;
    // The key's record outlives a deleted channel, so it keeps neither the target nor the secret.
    const channelOf = (id: string, secret: string, at: number): Channel => ({
      ...fields,
      id,
      tokenId: owner.tokenId ?? null,
      pushKey: null,
      failure: null,
      secret,
      createdAt: new Date(at),
    });

    const request = keyed(fields.playerId, key, 'createChannel', caller.tokenId, fields);
    const created = await idempotency.onceWithSecret(
      request,
      caller.token,
      async (queries, secret) => {
        if (owner.tokenId) await lockToken(queries, owner.tokenId);
        const channels = await lockChannels(queries, fields.playerId);
        const others = channels.filter((other) => other.type !== 'push');
        requireNew(fields, ownedBy(owner, others));
        // Apps are counted apart, so that they cannot crowd out the address that recovers an account.
        const alike = others.filter(({ tokenId }) => !tokenId === !owner.tokenId);
        if (settings.limits) requireBelowCap(CHANNEL_CAP, alike.length);
        const at = clock.now();
        const channel = channelOf(newId(at), secret, at);
        await saveChannel(queries, channel);
        if (type === 'email') await queueConfirmation(queries, channel, at);
        return { id: channel.id, at };
      },
    );
    const channel = channelOf(created.id, created.secret, created.at);
    const secret = type === 'webhook' ? signingSecret(channel.secret) : null;
    return { ...showChannel(channel), secret };
  }

  list(owner: ChannelOwner, page: PageRequest): Promise<Page<ChannelView>> {
    const { queries } = this.context.database;
    return readPage(page, BY_ID, async (afterId, take) =>
      (await findChannels(queries, owner, { afterId, take })).map(showChannel),
    );
  }

  change(caller: Caller, id: string, changes: ChannelChanges): Promise<ChannelView> {
    const owner = ownerOf(caller);
    return inTransaction(this.context.database, async (queries) => {
      const channels = ownedBy(owner, await lockChannels(queries, owner.playerId));
      const channel = channelIn(channels, id);
      const { url, discordUserId = channel.discordUserId } = changes;
      if (discordUserId !== null && channel.type !== 'discord') {
        throw invalidField('discordUserId', 'is only for a Discord channel');
      }
      const data = {
        notices: noticesAfter(caller, changes, channel.notices),
        discordUserId,
        ...(url !== undefined && this.pointedAt(url, channel, channels)),
      };
      await updateChannel(queries, channel, data);
      return showChannel({ ...channel, ...data });
    });
  }

  async delete(owner: ChannelOwner, id: string): Promise<void> {
    const channel = channelIn(await findChannels(this.context.database.queries, owner), id);
    await this.remove(channel);
  }

  async deleteAllOf(playerId: string): Promise<void> {
    const { queries } = this.context.database;
    for (const channel of await findChannels(queries, { playerId })) await this.remove(channel);
  }

  private async remove({ id, playerId }: Channel): Promise<void> {
    const { database, background } = this.context;
    await inTransaction(database, async (queries) => {
      await lockChannels(queries, playerId);
      await deleteChannel(queries, id);
    });
    await deleteDeliveriesOf(database.queries, id, background.signal);
  }

  private pointedAt(url: string, { id, type }: Channel, channels: readonly Channel[]) {
    if (type === 'email')
      throw invalidField('url', 'is not for email: add the new address instead');
    if (type === 'push') throw invalidField('url', 'is not for push: subscribe again instead');
    const target = this.checkedUrl(type, url);
    const others = channels.filter((other) => other.id !== id);
    requireNew({ type, target }, others);
    return { target, status: 'active', quietUntil: null, failure: null } as const;
  }

  private checkedUrl(type: Exclude<ChannelType, 'email'>, text: string): string {
    const field = type === 'push' ? 'subscription.endpoint' : 'url';
    const url = URL.parse(text);
    if (!url) throw invalidField(field, 'must be a whole URL, such as https://bot.example/outcry');
    const fault = faultIn(url, this.guard);
    if (fault) throw invalidField(field, fault);
    if (this.context.settings.webhookAllowPrivate) return url.href;

    // Delivery would refuse it too, but the player would not see why.
    if (/(^|\.)localhost\.?$/.test(url.hostname)) {
      throw invalidField(field, 'must be at a public address');
    }
    if (type === 'discord' && !isDiscordWebhook(url)) {
      throw invalidField('url', 'must be like https://discord.com/api/webhooks/{id}/{token}');
    }
    return url.href;
  }
}

function requireNew(
  { type, target }: Pick<Channel, 'type' | 'target'>,
  others: readonly Channel[],
): void {
  if (!others.some((other) => other.type === type && other.target === target)) return;
  throw invalidField(type === 'email' ? 'address' : 'url', 'is one of your channels already');
}
