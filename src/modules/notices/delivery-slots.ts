import { LRUCache } from 'lru-cache';
import { Counter } from '../../base/counter.js';
import type { DueChannel } from './queries/claims.js';
import type { ChannelType } from './types.js';

type Lane = 'reserved' | 'shared';

/** Concurrent attempts on one node. Discord and email have fewer, as each is a single service. */
const SLOTS: Record<ChannelType, Record<Lane, number>> = {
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
  private readonly held = new Map<string, DueChannel & { lane: Lane }>();
  /** How many are held: by type and lane, and by those and player. */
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
      const lane = this.laneFor(channel);
      if (!lane) continue;
      this.held.set(channel.id, { ...channel, lane });
      this.count(channel, lane, 1);
      this.lastTurn.set(channel.playerId, ++this.turns).set(channel.id, this.turns);
      taken.push(channel);
    }
    return taken;
  }

  /** `tookMs` is left out if the receiver was not tried. */
  release(channelId: string, tookMs?: number): void {
    const slot = this.held.get(channelId);
    if (slot) this.count(slot, slot.lane, -1);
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

  private laneFor({ id, type, playerId }: DueChannel): Lane | null {
    const hasRoom = (lane: Lane) => this.heldIn(type, lane) < this.slots[type][lane];
    const mayReserve = !this.slow.has(id) && this.heldIn(type, 'reserved', playerId) === 0;
    if (mayReserve && hasRoom('reserved')) return 'reserved';
    return hasRoom('shared') ? 'shared' : null;
  }

  private heldIn(type: ChannelType, lane: Lane, playerId = ''): number {
    return this.counts.get(type + lane + playerId);
  }

  private count({ type, playerId }: DueChannel, lane: Lane, change: number): void {
    for (const holder of ['', playerId]) this.counts.add(type + lane + holder, change);
  }
}
