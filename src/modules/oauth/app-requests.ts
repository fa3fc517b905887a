import { Refusal } from '../../base/refusal.js';
import { withRead } from '../../base/scopes.js';
import type { Context } from '../../common/context.js';
import { keyed } from '../../common/idempotency.js';
import { hashOf, randomSecret } from '../../common/secrets.js';
import type { Queries } from '../../db/database.js';
import type { Caller } from '../../http/access.js';
import { codeFrom, hashOfCode, type AppTokens } from '../accounts/index.js';
import { CODE_SECONDS, KEPT_SECONDS, REQUEST_SECONDS } from './limits.js';
import type { Authorization, DeviceAuthorization } from './parameters.js';
import {
  deleteRequestsExpiredBy,
  findPending,
  insertRequest,
  updatePending,
  type AppRequest,
} from './queries.js';
import { originOf, redirectWith } from './redirect-uri.js';

/** Short enough to type from another screen. */
const DEVICE_USER_CODE_LENGTH = 8;

/** Stores what apps ask for, and players' answers. In both flows a player finds it by a user code. */
export class AppRequests {
  constructor(
    private readonly context: Context,
    private readonly tokens: AppTokens,
  ) {}

  async startInBrowser(asked: Authorization): Promise<string> {
    const userCode = codeFrom(randomSecret());
    const { redirect_uri: redirectUri, code_challenge: challenge, state } = asked;
    await this.store(userCode, asked, { redirectUri, challenge, state });
    return userCode;
  }

  async startOnDevice(asked: DeviceAuthorization) {
    const userCode = codeFrom(randomSecret(), DEVICE_USER_CODE_LENGTH);
    const deviceCode = randomSecret();
    await this.store(userCode, asked, { codeHash: hashOf(deviceCode) });
    return { userCode, deviceCode };
  }

  async read(userCode: string) {
    const request = await this.pending(this.context.database.queries, userCode);
    const { clientId, redirectUri, scopes, expiresAt } = request;
    const app = { clientId, origin: redirectUri && originOf(redirectUri) };
    return { app, scopes: withRead(scopes), expiresAt: expiresAt.toISOString() };
  }

  /** `issuer` must be as the player's browser knows it: the app could have forged its own. */
  async answer(caller: Caller, userCode: string, approve: boolean, issuer: string, key?: string) {
    const { player, tokenId, token } = caller;
    const hash = hashOfCode(userCode);
    const { redirectUri, state, secret } = await this.context.idempotency.onceWithSecret(
      keyed(player.id, key, 'answerAppRequest', tokenId, hash, approve),
      token,
      async (queries, code) => {
        const { redirectUri, state } = await this.pending(queries, userCode);
        if (approve) await this.tokens.requireRoom(queries, player.id);
        const approval = {
          status: 'approved',
          approverId: tokenId,
          expiresAt: this.inSeconds(CODE_SECONDS),
          ...(redirectUri !== null && { codeHash: hashOf(code) }),
        };
        const changes = approve ? approval : { status: 'denied' };
        if (!(await updatePending(queries, hash, this.inSeconds(0), changes)))
          throw noSuchRequest();
        return { redirectUri, state };
      },
    );
    const outcome = approve ? { code: secret } : { error: 'access_denied' };
    return {
      redirectTo: redirectUri && redirectWith(redirectUri, { ...outcome, state, iss: issuer }),
    };
  }

  prune(): Promise<void> {
    return deleteRequestsExpiredBy(this.context.database.queries, this.inSeconds(-KEPT_SECONDS));
  }

  private store(userCode: string, asked: DeviceAuthorization, more: Partial<AppRequest>) {
    return insertRequest(this.context.database.queries, {
      ...more,
      userCodeHash: hashOfCode(userCode),
      clientId: asked.client_id,
      scopes: asked.scope,
      expiresAt: this.inSeconds(REQUEST_SECONDS),
    });
  }

  private async pending(queries: Queries, userCode: string): Promise<AppRequest> {
    const request = await findPending(queries, hashOfCode(userCode), this.inSeconds(0));
    if (!request) throw noSuchRequest();
    return request;
  }

  private inSeconds(seconds: number): Date {
    return new Date(this.context.clock.now() + seconds * 1000);
  }
}

function noSuchRequest(): Refusal {
  return new Refusal('not_found', 'This code is wrong, used or expired: start again in the app.');
}
