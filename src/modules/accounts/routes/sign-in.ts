import { routeNeeding } from '../../../http/route.js';
import { SIGN_IN_RATE } from '../limits.js';
import { signedIn, signIn, signInCode } from '../schemas.js';
import type { SignInCodes } from '../sign-in-codes.js';
import type { SignIn } from '../sign-in.js';

const route = routeNeeding<{ signInCodes: SignInCodes; signIn: SignIn }>();

export const signInRoutes = [
  route({
    method: 'POST',
    path: '/v1/me/sign-in-codes',
    operationId: 'issueSignInCode',
    tag: 'Players',
    summary: 'Get a code to sign in on another device',
    description: 'It works once, for 10 minutes, and only while this token does.',
    access: 'player',
    scope: 'account',
    status: 201,
    response: signInCode,
    handle: ({ signInCodes }, { caller, requester }) => signInCodes.issue(caller, requester.key),
  }),
  route({
    method: 'POST',
    path: '/v1/sign-in',
    operationId: 'signIn',
    tag: 'Players',
    summary: 'Sign in with a code',
    description:
      'Trades a sign-in code or a recovery key for a new token. A wrong, used or expired code is `not_found`.',
    access: 'newcomer',
    scope: 'read',
    rate: SIGN_IN_RATE,
    secretKey: true,
    body: signIn,
    status: 201,
    response: signedIn,
    refusals: ['not_found', 'limit_reached'],
    handle: (needs, { body, key }) => needs.signIn.redeem(body, key),
  }),
];
