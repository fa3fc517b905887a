import { SCOPE_WORDS } from '../../src/base/scopes.js';
import { ACCESS_RULES } from '../../src/http/access.js';
import type { Operation } from '../../src/http/route.js';

export const SECURITY_SCHEMES = {
  token: { type: 'http', scheme: 'bearer', description: 'A full token, as from signing up.' },
  app: {
    type: 'oauth2',
    description:
      'A scoped token, from OAuth or `POST /v1/me/tokens`. Every scope includes `read`. An app ' +
      'needs no registration, and must use PKCE.',
    flows: {
      authorizationCode: {
        authorizationUrl: '/oauth/authorize',
        tokenUrl: '/oauth/token',
        scopes: SCOPE_WORDS,
      },
    },
  },
};

/** The ways to call an operation: with no token, a full one, or one with its scope. */
export function securityOf({ access, scope }: Pick<Operation, 'access' | 'scope'>): object[] {
  return [
    ...(ACCESS_RULES[access].needsToken ? [] : [{}]),
    { token: [] },
    ...(scope === 'account' ? [] : [{ app: [scope] }]),
  ];
}
