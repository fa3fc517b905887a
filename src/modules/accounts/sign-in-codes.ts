import type { Context } from '../../common/context.js';
import { keyed } from '../../common/idempotency.js';
import { hashOf, randomSecret, repeatableSecret } from '../../common/secrets.js';
import { inTransaction, type Queries } from '../../db/database.js';
import type { Caller } from '../../http/access.js';
import { Refusal } from '../../match/refusal.js';
import { isoTime } from '../../match/view.js';
import { requireRoomForToken, storeToken } from './new-token.js';
import type { Players, SignedIn } from './players.js';
import {
  deleteExpiredCodes,
  insertCode,
  takeCode,
  type CodeRecord,
} from './queries/sign-in-codes.js';

/** Crockford's base 32, which has no I, L, O or U. Sixteen of these make 80 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 16;
const LIFETIME_MS = 10 * 60_000;

export interface SignInCode {
  readonly code: string;
  readonly url: string;
  readonly expiresAt: string;
}

/** Single-use codes that sign a player in on another device. */
export class SignInCodes {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {}

  async issue({ player, tokenId, token }: Caller, key?: string): Promise<SignInCode> {
    const request = keyed(player.id, key, 'issueSignInCode', tokenId);
    const { nonce, expiry } = await this.context.idempotency.once(request, async (queries) => {
      const nonce = randomSecret();
      const expiry = this.context.clock.now() + LIFETIME_MS;
      await store(queries, repeatableSecret(token, nonce), expiry, {
        playerId: player.id,
        tokenId,
      });
      return { nonce, expiry };
    });
    return this.show(repeatableSecret(token, nonce), expiry);
  }

  /** A code to send to a confirmed address. */
  async issueByMail(playerId: string, channelId: string, lifetimeMs: number): Promise<SignInCode> {
    const { database, clock } = this.context;
    const secret = randomSecret();
    const expiry = clock.now() + lifetimeMs;
    await store(database.queries, secret, expiry, { playerId, channelId });
    return this.show(secret, expiry);
  }

  async redeem(typed: string, label: string | null): Promise<SignedIn> {
    const { database, clock, settings } = this.context;
    const createdAt = new Date(clock.now());
    const { playerId, token } = await inTransaction(database, async (queries) => {
      const code = await takeCode(queries, hashOf(asIssued(typed)), createdAt);
      if (!code) {
        throw new Refusal('not_found', 'This code is wrong, used or expired: ask for a new one.');
      }
      const { playerId, mailed } = code;
      // A mailed code skips the cap: someone who has lost every token cannot revoke one.
      if (settings.limits && !mailed) await requireRoomForToken(queries, playerId);
      return { playerId, ...(await storeToken(queries, { playerId, label, createdAt })) };
    });
    return { player: await this.players.get(playerId), token };
  }

  async prune(): Promise<void> {
    const { database, clock } = this.context;
    await deleteExpiredCodes(database.queries, new Date(clock.now()));
  }

  private show(secret: string, expiry: number): SignInCode {
    const code = codeFrom(secret).replace(/.{4}(?=.)/g, '$&-');
    const url = `${this.context.settings.publicUrl()}/#/sign-in/${code}`;
    return { code, url, expiresAt: isoTime(expiry) };
  }
}

function store(
  queries: Queries,
  secret: string,
  expiry: number,
  source: Omit<CodeRecord, 'hash' | 'expiresAt'>,
): Promise<void> {
  const hash = hashOf(codeFrom(secret));
  return insertCode(queries, { ...source, hash, expiresAt: new Date(expiry) });
}

function codeFrom(secret: string): string {
  const bytes = Buffer.from(secret, 'base64url').subarray(0, LENGTH);
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

/** Forgives case, spaces, dashes, full-width forms, and letters typed for the digits they look like. */
function asIssued(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}
