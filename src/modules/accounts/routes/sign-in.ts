import { route } from '../../../http/route.js';
import { signedIn } from '../schemas.js';
import { recoveryRequest, signIn, signInCode } from '../sign-in-schemas.js';

export const signInRoutes = [
  route({
    method: 'POST',
    path: '/v1/me/sign-in-codes',
    operationId: 'issueSignInCode',
    tag: 'Players',
    summary: 'Get a code to sign in on another device',
    description: 'It works once, for 10 minutes, and only while this token does.',
    access: 'player',
    status: 201,
    response: signInCode,
    handle: ({ services, caller, requester }) => services.signInCodes.issue(caller, requester.key),
  }),
  route({
    method: 'POST',
    path: '/v1/sign-in',
    operationId: 'signIn',
    tag: 'Players',
    summary: 'Sign in with a code',
    description: 'Trades a code for a new token. A wrong, used or expired code is `not_found`.',
    access: 'anyone',
    rate: 'signIns',
    body: signIn,
    status: 201,
    response: signedIn,
    refusals: ['not_found', 'limit_reached'],
    handle: ({ services, body }) => services.signInCodes.redeem(body.code, body.label ?? null),
  }),
  route({
    method: 'POST',
    path: '/v1/recovery',
    operationId: 'requestRecovery',
    tag: 'Players',
    summary: 'Have a sign-in code emailed',
    description:
      'Mails a code, good for an hour, for each player who confirmed this address. The answer is ' +
      'the same if nobody did. It is `forbidden` on a server that sends no email.',
    access: 'anyone',
    rate: 'signIns',
    body: recoveryRequest,
    refusals: ['forbidden'],
    handle: ({ services, body }) => services.recovery.request(body.address),
  }),
];
