import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { Counter } from '../base/counter.js';
import { Refusal } from '../base/refusal.js';
import type { Clock } from '../common/clock.js';

// All of these are per node. docs/host/limits.md states them.

/** A token bucket, which holds `burst` and refills at `perSecond`. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
  /** Never per token, as a player can issue more. */
  readonly per: 'player' | 'address';
  /** Completes "Too many …". It also names the bucket, so no two rates may share it. */
  readonly what: string;
}

export const REQUEST_RATE: Rate = {
  burst: 1000,
  perSecond: 20,
  per: 'player',
  what: 'requests by this player',
};

export const REFUSED_MOVE_RATE: Rate = {
  burst: 300,
  perSecond: 10,
  per: 'player',
  what: 'refused or repeated moves by this player',
};

export const ANONYMOUS_RATE: Rate = {
  burst: 1000,
  perSecond: 20,
  per: 'address',
  what: 'requests from this address without a valid token',
};

/** Games are stored for good, and one that is never played costs its creator no moves. */
export const NEW_GAME_RATE: Rate = {
  burst: 1200,
  perSecond: 1 / 10,
  per: 'player',
  what: 'games created or joined by this player, and not played',
};
const GAMES_EARNED_BY_A_MOVE = 1 / 2;

/** Pays for the reads between one move and the next, so that playing at any speed is never limited. */
const REQUESTS_EARNED_BY_A_MOVE = 20;

export const MAX_SOCKETS = { player: 100, address: 500 };
export const MAX_HELD_POLLS = 200;
export const MAX_DOWNLOADS = 4;
const DOWNLOAD_RETRY_MS = 5000;

interface Bucket {
  level: number;
  at: number;
}

export class Limits {
  private readonly buckets = new LRUCache<string, Bucket>({ max: 200_000 });
  /** By holder: when each of its held polls must end. */
  private readonly polls = new Map<string, number[]>();
  private readonly sockets = new Counter();
  private readonly downloads = new Counter();

  constructor(
    readonly enabled: boolean,
    private readonly clock: Clock,
  ) {}

  /** `holder` is the id or address that the rate is counted `per`. */
  spend(rate: Rate, holder: string): void {
    this.require(rate, holder);
    this.adjust(rate, holder, -1);
  }

  /** For work that is done already, so it may overdraw the rate. */
  charge(rate: Rate, holder: string, cost: number): void {
    this.adjust(rate, holder, -cost);
  }

  isSpent(rate: Rate, holder: string): boolean {
    return this.enabled && this.refilled(rate, holder).level < 1;
  }

  /** Accepted moves are free, so a move is charged afterwards, if it was refused or replayed. */
  async meterMove<Answer extends { replayed?: true }>(
    playerId: string,
    move: () => Promise<Answer>,
  ): Promise<Answer> {
    this.require(REFUSED_MOVE_RATE, playerId);
    let accepted = false;
    try {
      const answer = await move();
      accepted = !answer.replayed;
      return answer;
    } finally {
      this.adjust(REFUSED_MOVE_RATE, playerId, accepted ? 1 : -1);
      if (accepted) {
        this.adjust(REQUEST_RATE, playerId, REQUESTS_EARNED_BY_A_MOVE);
        this.adjust(NEW_GAME_RATE, playerId, GAMES_EARNED_BY_A_MOVE);
      }
    }
  }

  /** Charged afterwards, as a refused request stores nothing. */
  async meterNewGame<Answer>(
    playerId: string,
    work: () => Promise<Answer>,
    costOf: (answer: Answer) => number,
  ): Promise<Answer> {
    this.require(NEW_GAME_RATE, playerId);
    const answer = await work();
    this.charge(NEW_GAME_RATE, playerId, costOf(answer));
    return answer;
  }

  /** `holder` is a player's id or an address. Returns how to release it. */
  holdPoll(holder: string, ms: number): () => void {
    const now = this.clock.now();
    const ends = this.polls.get(holder) ?? [];
    if (this.enabled && ends.length >= MAX_HELD_POLLS) {
      throw rateLimited(`held polls (${MAX_HELD_POLLS} at once)`, Math.min(...ends) - now);
    }
    ends.push(now + ms);
    this.polls.set(holder, ends);
    return () => {
      ends.splice(ends.indexOf(now + ms), 1);
      if (ends.length === 0) this.polls.delete(holder);
    };
  }

  /** Returns how to release it. */
  holdSocket(kind: keyof typeof MAX_SOCKETS, holder: string): () => void {
    const open = this.sockets.get(holder);
    if (this.enabled && open >= MAX_SOCKETS[kind]) {
      const detail = `This ${kind} has ${open} sockets open, the most allowed: one can follow many games.`;
      throw new Refusal('limit_reached', detail);
    }
    return this.sockets.add(holder);
  }

  /** `holder` is a player's id or an address. Returns how to release it. */
  holdDownload(holder: string): () => void {
    if (this.enabled && this.downloads.get(holder) >= MAX_DOWNLOADS) {
      throw rateLimited(`downloads (${MAX_DOWNLOADS} at once)`, DOWNLOAD_RETRY_MS);
    }
    return this.downloads.add(holder);
  }

  private require(rate: Rate, holder: string): void {
    if (!this.enabled) return;
    const { level } = this.refilled(rate, holder);
    if (level < 1) throw rateLimited(rate.what, ((1 - level) / rate.perSecond) * 1000);
  }

  private adjust(rate: Rate, holder: string, amount: number): void {
    if (!this.enabled) return;
    const bucket = this.refilled(rate, holder);
    bucket.level = Math.min(bucket.level + amount, rate.burst);
  }

  private refilled(rate: Rate, holder: string): Bucket {
    const { burst, perSecond } = rate;
    const now = this.clock.now();
    const key = `${rate.what} ${holder}`;
    let bucket = this.buckets.get(key);
    if (!bucket) this.buckets.set(key, (bucket = { level: burst, at: now }));
    bucket.level = Math.min(
      bucket.level + (Math.max(now - bucket.at, 0) / 1000) * perSecond,
      burst,
    );
    bucket.at = now;
    return bucket;
  }
}

/** A Fastify route's options, for one that is not a route object. */
export function limitedByAddress(limits: Limits, rate: Rate) {
  return {
    onRequest({ ip }: { ip: string }, _reply: unknown, done: () => void) {
      limits.spend(rate, addressOf(ip));
      done();
    },
  };
}

/** An IPv6 subscriber has a whole /64 to pick addresses from, so that counts as one. */
export function addressOf(ip = ''): string {
  // Some proxies add the client's port, which changes with each connection.
  const host = ip.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(host)) return 'unknown';
  const address = ipaddr.process(host);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** `what` completes "Too many …". */
export function rateLimited(what: string, ms: number): Refusal {
  const retryAfter = Math.max(1, Math.ceil(ms / 1000));
  return new Refusal('rate_limited', `Too many ${what}: wait ${retryAfter} s.`, { retryAfter });
}
