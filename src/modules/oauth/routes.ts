import { z } from 'zod';
import { routeNeeding } from '../../http/route.js';
import { text, time } from '../../http/schemas.js';
import { app, scope } from '../accounts/index.js';
import type { AppRequests } from './app-requests.js';
import { LOOK_UP_RATE } from './limits.js';

const route = routeNeeding<{ requests: AppRequests }>();

const oneRequest = {
  path: '/v1/me/app-requests/:code',
  tag: 'Players',
  access: 'player',
  scope: 'account',
  rate: LOOK_UP_RATE,
  params: z.object({
    code: text(100).describe('The user code. Case, spaces and dashes do not matter.'),
  }),
} as const;

export const oauthRoutes = [
  route({
    ...oneRequest,
    method: 'GET',
    operationId: 'getAppRequest',
    summary: 'See what an app asks for',
    description:
      'For the consent page. An app itself starts from `/.well-known/oauth-authorization-server`.',
    response: z.object({ app, scopes: z.array(scope), expiresAt: time }).meta({ id: 'AppRequest' }),
    handle: ({ requests }, { params }) => requests.read(params.code),
  }),
  route({
    ...oneRequest,
    method: 'POST',
    operationId: 'answerAppRequest',
    summary: 'Approve an app, or turn it down',
    description: 'Once approved, it can fetch a token with the scopes that it asked for.',
    body: z
      .strictObject({ approve: z.boolean() })
      .meta({ id: 'AppAnswer', examples: [{ approve: true }] }),
    response: z
      .object({
        redirectTo: z
          .string()
          .nullable()
          .describe('Where to send the browser. Null in the device flow.'),
      })
      .meta({ id: 'AppAnswered' }),
    refusals: ['limit_reached'],
    handle: ({ requests }, { caller, requester, params, body, site }) =>
      requests.answer(caller, params.code, body.approve, site(), requester.key),
  }),
];
