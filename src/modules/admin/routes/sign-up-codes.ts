import { z } from 'zod';
import { paging, pathId } from '../../../http/schemas.js';
import { issuedSignUpCode, newSignUpCode, signUpCodeList } from '../schemas.js';
import { route } from '../services.js';
import { issueSignUpLink } from '../sign-up-links.js';

const codes = {
  path: '/v1/admin/sign-up-codes',
  tag: 'Admin',
  access: 'admin',
  scope: 'account',
} as const;

export const signUpCodeRoutes = [
  route({
    ...codes,
    method: 'POST',
    operationId: 'issueSignUpCode',
    summary: 'Get a sign-up code',
    description:
      'It lets people into a server that is by invitation: by default one, for a week. It is revoked if you are suspended or erased, or stop being an admin.',
    body: newSignUpCode,
    status: 201,
    response: issuedSignUpCode,
    refusals: ['not_found', 'limit_reached'],
    handle: (services, { caller, body, requester }) =>
      issueSignUpLink(services, caller, body, requester.key),
  }),
  route({
    ...codes,
    method: 'GET',
    operationId: 'listSignUpCodes',
    summary: 'List sign-up codes',
    description:
      'Newest first, until they are revoked, or 30 days after they expire. The server does not keep the codes.',
    query: z.strictObject(paging),
    response: signUpCodeList,
    handle: ({ signUpCodes }, { query }) => signUpCodes.list(query),
  }),
  route({
    ...codes,
    method: 'DELETE',
    path: '/v1/admin/sign-up-codes/:id',
    operationId: 'revokeSignUpCode',
    summary: 'Revoke a sign-up code',
    description: 'Those who have used it stay.',
    params: z.object({ id: pathId.describe("The code's id.") }),
    handle: ({ signUpCodes, log }, { caller, params }) =>
      signUpCodes.revoke(params.id, (queries) =>
        log.record(queries, caller.player.id, 'signUpCodeRevoked', { signUpCodeId: params.id }),
      ),
  }),
];
