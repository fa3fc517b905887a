import { createHash } from 'node:crypto';
import type { Context } from '../../common/context.js';
import { hashOf } from '../../common/secrets.js';
import { inTransaction, type Queries } from '../../db/database.js';
import type { AppTokens } from '../accounts/index.js';
import { oauthError, type OAuthError } from './errors.js';
import { POLL_SECONDS, TOKEN_SECONDS } from './limits.js';
import type { Grant } from './parameters.js';
import { lockByCode, updateRequest, type AppRequest } from './queries.js';
import { originOf } from './redirect-uri.js';

/** A poll may come this much early, as the one before it may have been slow to arrive. */
const JITTER_SECONDS = 1;

/** Trades a code for a token. An error is returned, not thrown, so that what it records is kept. */
export class Grants {
  constructor(
    private readonly context: Context,
    private readonly tokens: AppTokens,
  ) {}

  async redeem(grant: Grant) {
    const isDevice = grant.grant_type !== 'authorization_code';
    const answer = await inTransaction(this.context.database, async (queries) => {
      const request = await lockByCode(queries, hashOf(isDevice ? grant.device_code : grant.code));
      if (!request || isDevice !== (request.challenge === null)) {
        return invalidGrant('This code is unknown, or has expired.');
      }
      const mismatch = mismatchOf(grant, request);
      if (mismatch) {
        // Someone else may have the code, so it gets no second try.
        if (request.status === 'approved' && request.tokenId === null)
          await updateRequest(queries, request, { codeHash: null });
        return invalidGrant(`${mismatch} does not match the request that gave this code.`);
      }
      if (request.tokenId !== null) return { spentOn: request.tokenId };
      return (await this.whyNotNow(queries, request, isDevice)) ?? this.issue(queries, request);
    });
    if (!('spentOn' in answer)) return answer;
    // One of its two users stole it, and there is no telling which.
    await this.tokens.revoke({ id: answer.spentOn });
    return invalidGrant('This code was used before, so the token that it gave is now revoked.');
  }

  private async whyNotNow(queries: Queries, request: AppRequest, isDevice: boolean) {
    const now = this.context.clock.now();
    if (request.status === 'denied') return oauthError('access_denied', 'The player said no.');
    if (request.expiresAt.getTime() <= now) {
      return oauthError(isDevice ? 'expired_token' : 'invalid_grant', 'This code has expired.');
    }
    if (request.status === 'approved') return null;
    if (now - Number(request.polledAt) < (POLL_SECONDS - JITTER_SECONDS) * 1000) {
      return oauthError('slow_down', `Wait ${POLL_SECONDS} seconds between polls.`);
    }
    await updateRequest(queries, request, { polledAt: new Date(now) });
    return oauthError('authorization_pending', 'The player has not answered yet.');
  }

  private async issue(queries: Queries, request: AppRequest) {
    const { approverId, scopes, clientId, redirectUri } = request;
    const expiresAt = new Date(this.context.clock.now() + TOKEN_SECONDS * 1000);
    const terms = { scopes, clientId, appOrigin: redirectUri && originOf(redirectUri), expiresAt };
    const issued = approverId && (await this.tokens.issue(queries, approverId, terms));
    if (!issued) return invalidGrant('The player who approved has been signed out.');
    await updateRequest(queries, request, { tokenId: issued.row.id });
    return {
      access_token: issued.token,
      token_type: 'Bearer',
      expires_in: TOKEN_SECONDS,
      scope: scopes.join(' '),
    };
  }
}

/** The parameter that shows the grant not to be from the app that asked. */
function mismatchOf(grant: Grant, { clientId, redirectUri, challenge }: AppRequest): string | null {
  if (grant.client_id !== clientId) return 'client_id';
  if (grant.grant_type !== 'authorization_code') return null;
  if (grant.redirect_uri !== redirectUri) return 'redirect_uri';
  const proof = createHash('sha256').update(grant.code_verifier).digest('base64url');
  return proof === challenge ? null : 'code_verifier';
}

function invalidGrant(description: string): OAuthError {
  return oauthError('invalid_grant', description);
}
