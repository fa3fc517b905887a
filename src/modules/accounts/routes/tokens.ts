import { z } from 'zod';
import { routeNeeding } from '../../../http/route.js';
import { paging, pathId } from '../../../http/schemas.js';
import { REVOCATION_RATE } from '../limits.js';
import { issuedToken, newToken, token, tokenChanges, tokenList } from '../schemas.js';
import type { Tokens } from '../tokens.js';

const route = routeNeeding<{ tokens: Tokens }>();

const myTokens = {
  path: '/v1/me/tokens',
  tag: 'Players',
  access: 'player',
  scope: 'account',
} as const;
const ofToken = z.object({ id: pathId.describe("The token's id.") });
const oneToken = { ...myTokens, path: '/v1/me/tokens/:id', params: ofToken };

export const tokenRoutes = [
  route({
    ...myTokens,
    method: 'POST',
    operationId: 'issueToken',
    summary: 'Issue another token',
    description:
      'Give each device or program its own, so that it can be revoked alone. Give a program `scopes` too.',
    body: newToken,
    status: 201,
    response: issuedToken,
    refusals: ['limit_reached'],
    handle: ({ tokens }, { caller, requester, body }) => tokens.issue(caller, body, requester.key),
  }),
  route({
    ...myTokens,
    method: 'GET',
    operationId: 'listTokens',
    summary: 'List my tokens',
    description: 'Oldest first, without the secrets, which the server does not keep.',
    rate: REVOCATION_RATE,
    query: z.strictObject(paging),
    response: tokenList,
    handle: ({ tokens }, { caller, query }) => tokens.list(caller, query),
  }),
  route({
    ...oneToken,
    method: 'PATCH',
    operationId: 'relabelToken',
    summary: "Change a token's label",
    description: 'To tell it from your others.',
    body: tokenChanges,
    response: token,
    handle: ({ tokens }, { caller, params, body }) => tokens.relabel(caller, params.id, body.label),
  }),
  route({
    ...oneToken,
    method: 'DELETE',
    operationId: 'revokeToken',
    summary: 'Revoke a token',
    description:
      'It stops working, its sockets close, and the channels that last only as long as it does are deleted. After your last full one, it takes a recovery key, a confirmed email or an admin to get back in.',
    rate: REVOCATION_RATE,
    handle: ({ tokens }, { caller, params }) => tokens.revoke(caller.player.id, params.id),
  }),
];
