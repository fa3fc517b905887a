import { requireBelowCap } from '../../../common/caps.js';
import type { Context } from '../../../common/context.js';
import { keyed } from '../../../common/idempotency.js';
import { newId } from '../../../common/ids.js';
import type { Caller } from '../../../http/access.js';
import { ownedBy, ownerOf } from '../channel-owner.js';
import { showChannel, type ChannelView } from '../channel-view.js';
import { PUSH_CHANNEL_CAP } from '../limits.js';
import { noticesFor } from '../notice-choices.js';
import { deleteChannel, lockChannels, saveChannel, type Channel } from '../queries/channels.js';
import { lockEndpoint } from '../queries/push-channels.js';
import { lockToken } from '../queries/tokens.js';
import type { NewChannel } from '../schemas.js';

/**
 * An endpoint is one browser, so it has one channel: that of whoever subscribed it last. The channel
 * lasts as long as their token.
 */
export function subscribe(
  { idempotency, clock, settings }: Context,
  caller: Caller,
  { subscription: { endpoint, keys }, notices }: Extract<NewChannel, { type: 'push' }>,
  key?: string,
): Promise<ChannelView> {
  const { player, tokenId } = caller;
  const request = keyed(player.id, key, 'createChannel', tokenId, endpoint, keys, notices);
  return idempotency.once(request, async (queries) => {
    await lockToken(queries, tokenId);
    const former = await lockEndpoint(queries, endpoint);
    const devices = (await lockChannels(queries, player.id)).filter(({ type }) => type === 'push');
    const own = ownedBy(ownerOf(caller), devices).find(({ id }) => id === former?.id);
    if (!own && settings.limits) requireBelowCap(PUSH_CHANNEL_CAP, devices.length);
    if (!own && former) await deleteChannel(queries, former.id);

    const channel: Channel = {
      id: own?.id ?? newId(clock.now()),
      playerId: player.id,
      type: 'push',
      target: endpoint,
      secret: keys.auth,
      pushKey: keys.p256dh,
      tokenId,
      discordUserId: null,
      notices: noticesFor(caller, notices ?? own?.notices),
      status: 'active',
      quietUntil: own?.quietUntil ?? null,
      failure: null,
      createdAt: own?.createdAt ?? new Date(clock.now()),
    };
    await saveChannel(queries, channel);
    return showChannel(channel);
  });
}
