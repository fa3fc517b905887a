import { LRUCache } from 'lru-cache';
import { Counter } from '../../base/counter.js';
import type { DueChannel } from './queries/claims.js';
import type { ChannelType } from './types.js';

type SlotKind = 'reserved' | 'shared';

/** Concurrent attempts on one node. Discord and email have fewer, as each is a single service. */
const SLOTS: Record<ChannelType, Record<SlotKind, number>> = {
  webhook: { reserved: 768, shared: 256 },
  push: { reserved: 192, shared: 64 },
  discord: { reserved: 20, shared: 20 },
  email: { reserved: 4, shared: 4 },
};
const SLOW_MS = 5000;
const REMEMBERED = 100_000;

/**
 * Shares a node's attempts between players. Each channel gets one at a time. A reserved slot goes
 * only to a player who holds none, and for a channel that was not slow last time, so receivers that
 * hang cannot keep those filled. Everything else takes turns at the shared slots.
 */
export class DeliverySlots {
  /** By channel. */
  private readonly held = new Map<string, DueChannel & { kind: SlotKind }>();
  /** How many are held: by type and kind, and by those and player. */
  private readonly counts = new Counter();
  /** By player, and by channel: the number of its latest turn. */
  private readonly lastTurn = new LRUCache<string, number>({ max: REMEMBERED });
  private readonly slow = new LRUCache<string, true>({ max: REMEMBERED });
  private turns = 0;

  constructor(private readonly slots = SLOTS) {}

  /** Gives a slot to at most `limit` of these channels, and returns them. */
  take(due: readonly DueChannel[], limit: number): DueChannel[] {
    const taken: DueChannel[] = [];
    for (const channel of this.inTurn(due.filter(({ id }) => !this.held.has(id)))) {
      if (taken.length === limit) break;
      const kind = this.kindFor(channel);
      if (!kind) continue;
      this.held.set(channel.id, { ...channel, kind });
      this.count(channel, kind, 1);
      this.lastTurn.set(channel.playerId, ++this.turns).set(channel.id, this.turns);
      taken.push(channel);
    }
    return taken;
  }

  /** `tookMs` is left out if the receiver was not tried. */
  release(channelId: string, tookMs?: number): void {
    const slot = this.held.get(channelId);
    if (slot) this.count(slot, slot.kind, -1);
    this.held.delete(channelId);
    if (tookMs === undefined) return;
    if (tookMs >= SLOW_MS) this.slow.set(channelId, true);
    else this.slow.delete(channelId);
  }

  /** Every player's first slot before anyone's second, and then whoever had a turn longest ago. */
  private inTurn(channels: readonly DueChannel[]): DueChannel[] {
    const turnOf = (id: string) => this.lastTurn.peek(id) ?? 0;
    const ahead = new Map<string, number>();
    return channels
      .toSorted((a, b) => turnOf(a.id) - turnOf(b.id))
      .map((channel) => {
        const { type, playerId } = channel;
        const holds =
          this.heldIn(type, 'reserved', playerId) + this.heldIn(type, 'shared', playerId);
        const round = ahead.get(type + playerId) ?? holds;
        ahead.set(type + playerId, round + 1);
        return { channel, round, turn: turnOf(playerId) };
      })
      .sort((a, b) => a.round - b.round || a.turn - b.turn)
      .map(({ channel }) => channel);
  }

  private kindFor({ id, type, playerId }: DueChannel): SlotKind | null {
    const hasRoom = (kind: SlotKind) => this.heldIn(type, kind) < this.slots[type][kind];
    const mayReserve = !this.slow.has(id) && this.heldIn(type, 'reserved', playerId) === 0;
    if (mayReserve && hasRoom('reserved')) return 'reserved';
    return hasRoom('shared') ? 'shared' : null;
  }

  private heldIn(type: ChannelType, kind: SlotKind, playerId = ''): number {
    return this.counts.get(type + kind + playerId);
  }

  private count({ type, playerId }: DueChannel, kind: SlotKind, change: number): void {
    for (const holder of ['', playerId]) this.counts.add(type + kind + holder, change);
  }
}
