import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { Hooks } from '../../common/hooks.js';
import type { Queries } from '../../db/database.js';
import { hashOfCode } from './codes.js';
import { TOKEN_CAP } from './limits.js';
import { requireRoomForToken } from './new-token.js';
import { suspended } from './players.js';
import { findByRecoveryKey, lockAccount } from './queries/accounts.js';
import { takeCode } from './queries/sign-in-codes.js';
import { deleteLeastUsedTokens } from './queries/tokens.js';
import type { SignedIn } from './schemas.js';
import { signInOnce } from './sign-in-once.js';
import { REVOKED_TOPIC } from './tokens.js';

/** Trades a sign-in code or a recovery key for a token. */
export class SignIn {
  /** They run in the transaction that uses up an admin's code. */
  readonly onAdminCodeUsed = new Hooks<[queries: Queries, adminId: string, playerId: string]>();

  constructor(private readonly context: Context) {}

  redeem({ code, label }: { code: string; label?: string }, key?: string): Promise<SignedIn> {
    const { clock, settings } = this.context;
    const hash = hashOfCode(code);
    const attempt = { key, request: ['signIn', hash], label };
    return signInOnce(this.context, attempt, async (queries, announce) => {
      const { playerId, adminId, source } = await take(queries, hash, new Date(clock.now()));
      const account = await lockAccount(queries, playerId);
      if (!account || account.player.deleted) throw noSuchCode();
      if (account.suspended) throw suspended();

      // Someone who has lost every token cannot revoke one, so only a device's code is refused at
      // the cap. A key works any number of times, and so has to make room.
      if (settings.limits && source === 'token') await requireRoomForToken(queries, playerId);
      if (settings.limits && source === 'key') {
        const revoked = await deleteLeastUsedTokens(queries, playerId, TOKEN_CAP.max - 1);
        await announce(queries, REVOKED_TOPIC, revoked);
      }
      if (adminId) await this.onAdminCodeUsed.run(queries, adminId, playerId);
      return { player: account.player, issuedByAdmin: adminId !== null };
    });
  }
}

async function take(queries: Queries, hash: string, now: Date) {
  const code = await takeCode(queries, hash, now);
  if (code) return code;
  const playerId = await findByRecoveryKey(queries, hash);
  if (playerId === undefined) throw noSuchCode();
  return { playerId, adminId: null, source: 'key' } as const;
}

function noSuchCode(): Refusal {
  return new Refusal('not_found', 'This code is wrong, used or expired: ask for a new one.');
}
