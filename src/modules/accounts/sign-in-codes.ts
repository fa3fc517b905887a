import type { Context } from '../../common/context.js';
import { keyed, type KeyedRequest } from '../../common/idempotency.js';
import { randomSecret } from '../../common/secrets.js';
import { inTransaction, type Queries } from '../../db/database.js';
import type { Caller } from '../../http/access.js';
import { isoTime } from '../../match/view.js';
import { lockLiveAccount } from './account-changes.js';
import { codeFrom, hashOfCode } from './codes.js';
import { deleteAdminCodeFor, insertCode } from './queries/sign-in-codes.js';
import type { SignInCode } from './schemas.js';

const LIFETIME_MS = 10 * 60_000;
/** An admin has to pass it on. */
const ADMINS_LIFETIME_MS = 24 * 3600_000;

/** Issues single-use codes that sign a player in on another device. */
export class SignInCodes {
  constructor(private readonly context: Context) {}

  issue(caller: Caller, key?: string): Promise<SignInCode> {
    const { player, tokenId } = caller;
    const request = keyed(player.id, key, 'issueSignInCode', tokenId);
    return this.once(caller, request, LIFETIME_MS, (queries, code) =>
      insertCode(queries, { ...code, playerId: player.id, tokenId }),
    );
  }

  /** It replaces the last that any admin issued for the player. `log` runs in the same transaction. */
  issueByAdmin(
    admin: Caller,
    playerId: string,
    key: string | undefined,
    log: (queries: Queries) => Promise<void>,
  ): Promise<SignInCode> {
    const adminId = admin.player.id;
    const request = keyed(adminId, key, 'issuePlayerSignInCode', admin.tokenId, playerId);
    return this.once(admin, request, ADMINS_LIFETIME_MS, async (queries, code) => {
      await lockLiveAccount(queries, playerId);
      await deleteAdminCodeFor(queries, playerId);
      await insertCode(queries, { ...code, playerId, adminId });
      await log(queries);
    });
  }

  /** `log` runs in the same transaction, if there was a code. */
  revokeByAdmin(playerId: string, log: (queries: Queries) => Promise<void>): Promise<void> {
    return inTransaction(this.context.database, async (queries) => {
      await lockLiveAccount(queries, playerId);
      if (await deleteAdminCodeFor(queries, playerId)) await log(queries);
    });
  }

  /** A code to send to a confirmed address. */
  async issueByMail(playerId: string, channelId: string, lifetimeMs: number): Promise<SignInCode> {
    const { database, clock } = this.context;
    const code = codeFrom(randomSecret());
    const expiry = clock.now() + lifetimeMs;
    await insertCode(database.queries, { ...stored(code, expiry), playerId, channelId });
    return this.show(code, expiry);
  }

  private async once(
    { token }: Caller,
    request: KeyedRequest | null,
    lifetimeMs: number,
    store: (queries: Queries, code: ReturnType<typeof stored>) => Promise<void>,
  ): Promise<SignInCode> {
    const { idempotency, clock } = this.context;
    const issued = await idempotency.onceWithSecret(request, token, async (queries, secret) => {
      const expiry = clock.now() + lifetimeMs;
      await store(queries, stored(codeFrom(secret), expiry));
      return { expiry };
    });
    return this.show(codeFrom(issued.secret), issued.expiry);
  }

  private show(code: string, expiry: number): SignInCode {
    const url = `${this.context.settings.publicUrl()}/#/sign-in/${code}`;
    return { code, url, expiresAt: isoTime(expiry) };
  }
}

function stored(code: string, expiry: number) {
  return { hash: hashOfCode(code), expiresAt: new Date(expiry) };
}
