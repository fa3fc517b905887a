import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../match/refusal.js';
import type { Clock } from '../common/context.js';

// All of these are per node. docs/limits.md states them.

/**
 * A bucket holds `burst` and refills at `perSecond`. What reaches other people is counted `per`
 * player, as a player can always issue another token.
 */
export const RATES = {
  requests: { burst: 1000, perSecond: 20, per: 'token', what: 'requests with this token' },
  refusedMoves: {
    burst: 300,
    perSecond: 10,
    per: 'token',
    what: 'refused or repeated moves with this token',
  },
  chat: { burst: 200, perSecond: 1, per: 'player', what: 'chat messages' },
  outbound: { burst: 30, perSecond: 1 / 60, per: 'player', what: 'requests that send a message' },
  anonymous: {
    burst: 1000,
    perSecond: 20,
    per: 'address',
    what: 'requests from this address without a valid token',
  },
  signUps: { burst: 300, perSecond: 1 / 5, per: 'address', what: 'sign-ups from this address' },
  signIns: {
    burst: 30,
    perSecond: 1 / 10,
    per: 'address',
    what: 'attempts to sign in from this address',
  },
} as const;
export type Rate = keyof typeof RATES;

/** Pays for the reads between one move and the next, so that playing at any speed is never limited. */
const REQUESTS_EARNED_BY_A_MOVE = 20;

export const MAX_SOCKETS = { player: 100, address: 500 };
export const MAX_SUBSCRIPTIONS = 1000;
export const MAX_HELD_POLLS = 200;

interface Bucket {
  level: number;
  at: number;
}

export class Limits {
  private readonly buckets = new LRUCache<string, Bucket>({ max: 200_000 });
  /** By holder: when each of its held polls must end. */
  private readonly polls = new Map<string, number[]>();
  private readonly sockets = new Map<string, number>();

  constructor(
    readonly enabled: boolean,
    private readonly clock: Clock,
  ) {}

  /** `holder` is the id or address that the rate is counted `per`. */
  spend(rate: Rate, holder: string): void {
    this.require(rate, holder);
    this.adjust(rate, holder, -1);
  }

  /** Only a refused or replayed move is counted, so it is counted afterwards. */
  async meterMove<Answer extends { replayed?: true }>(
    tokenId: string,
    move: () => Promise<Answer>,
  ): Promise<Answer> {
    this.require('refusedMoves', tokenId);
    let accepted = false;
    try {
      const answer = await move();
      accepted = !answer.replayed;
      return answer;
    } finally {
      this.adjust('refusedMoves', tokenId, accepted ? 1 : -1);
      if (accepted) this.adjust('requests', tokenId, REQUESTS_EARNED_BY_A_MOVE);
    }
  }

  /** `holder` is a player's id or an address. Returns how to let go. */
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

  /** Returns how to let go. */
  holdSocket(kind: keyof typeof MAX_SOCKETS, holder: string): () => void {
    const open = this.sockets.get(holder) ?? 0;
    if (this.enabled && open >= MAX_SOCKETS[kind]) {
      const detail = `This ${kind} has ${open} sockets open, the most allowed: one can follow many games.`;
      throw new Refusal('limit_reached', detail);
    }
    this.sockets.set(holder, open + 1);
    return () => {
      const left = (this.sockets.get(holder) ?? 1) - 1;
      if (left > 0) this.sockets.set(holder, left);
      else this.sockets.delete(holder);
    };
  }

  private require(rate: Rate, holder: string): void {
    if (!this.enabled) return;
    const { level } = this.refilled(rate, holder);
    if (level < 1)
      throw rateLimited(RATES[rate].what, ((1 - level) / RATES[rate].perSecond) * 1000);
  }

  private adjust(rate: Rate, holder: string, amount: number): void {
    if (!this.enabled) return;
    const bucket = this.refilled(rate, holder);
    bucket.level = Math.min(bucket.level + amount, RATES[rate].burst);
  }

  private refilled(rate: Rate, holder: string): Bucket {
    const { burst, perSecond } = RATES[rate];
    const now = this.clock.now();
    const key = `${rate} ${holder}`;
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

/** An IPv6 subscriber has a whole /64 to pick addresses from, so that counts as one. */
export function addressOf(ip = ''): string {
  // Some proxies add the client's port, which changes with each connection.
  const host = ip.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(host)) return 'unknown';
  const address = ipaddr.process(host);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

function rateLimited(what: string, ms: number): Refusal {
  const retryAfter = Math.max(1, Math.ceil(ms / 1000));
  return new Refusal('rate_limited', `Too many ${what}: wait ${retryAfter} s.`, { retryAfter });
}
