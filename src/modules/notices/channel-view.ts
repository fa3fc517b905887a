import { displayAddress } from './email/address.js';
import type { Channel } from './queries/channels.js';
import type { ChannelType } from './types.js';
import { withoutToken } from './webhooks/discord.js';

export type ChannelView = ReturnType<typeof showChannel>;

export function showChannel(channel: Channel) {
  const { id, type, target, discordUserId, tokenId, notices, status, createdAt } = channel;
  const shown = withoutSecret(type, target);
  return {
    id,
    type,
    target: shown,
    displayTarget: type === 'email' ? displayAddress(target) : shown,
    discordUserId,
    ...(tokenId !== null && { tokenId }),
    notices,
    status,
    failure: channel.failure,
    createdAt: createdAt.toISOString(),
  };
}

function withoutSecret(type: ChannelType, target: string): string {
  if (type === 'push') return `${new URL(target).origin}/…`;
  return type === 'discord' ? withoutToken(target) : target;
}
