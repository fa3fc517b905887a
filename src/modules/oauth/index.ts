import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Module } from '../module.js';
import { AppRequests } from './app-requests.js';
import { oauthEndpoints } from './endpoints.js';
import { Grants } from './grants.js';
import { oauthRoutes } from './routes.js';

export { oauthRoutes };

/** Gives an app a scoped token once a player approves: by a code with PKCE, or by the device flow. */
export function createOAuth(context: Context, { appTokens }: Pick<Accounts, 'appTokens'>): Module {
  const requests = new AppRequests(context, appTokens);
  return {
    routes: bindRoutes(oauthRoutes, { requests }),
    pages: oauthEndpoints(requests, new Grants(context, appTokens), appTokens),
    jobs: [{ name: "prune apps' requests", everyMs: 600_000, run: () => requests.prune() }],
  };
}
