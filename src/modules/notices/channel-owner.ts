import type { Caller } from '../../http/access.js';
import type { Channel, ChannelOwner } from './queries/channels.js';

/** A scoped token reaches only the channels that it added, and they end with it. */
export function ownerOf({ player, scopes, tokenId }: Caller): ChannelOwner {
  return scopes ? { playerId: player.id, tokenId } : { playerId: player.id };
}

export function ownedBy({ tokenId }: ChannelOwner, channels: readonly Channel[]): Channel[] {
  return channels.filter((channel) => tokenId === undefined || channel.tokenId === tokenId);
}
