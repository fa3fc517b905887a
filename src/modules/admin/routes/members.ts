import { z } from 'zod';
import { paging } from '../../../http/schemas.js';
import { account, name, ofPlayer, SIGN_IN_RATE, signInCode } from '../../accounts/index.js';
import { becomeAdmin, changeMember } from '../member-actions.js';
import { adminKey, member, memberChanges, memberList } from '../schemas.js';
import { route } from '../services.js';

const oneMember = {
  path: '/v1/admin/players/:id',
  tag: 'Admin',
  access: 'admin',
  scope: 'account',
  params: ofPlayer,
} as const;

export const memberRoutes = [
  route({
    method: 'POST',
    path: '/v1/me/admin',
    operationId: 'becomeAdmin',
    tag: 'Admin',
    summary: 'Become an admin',
    description: "With the server's `ADMIN_KEY`.",
    access: 'player',
    scope: 'account',
    rate: SIGN_IN_RATE,
    body: adminKey,
    response: account,
    refusals: ['forbidden'],
    handle: (services, { requester, body }) => becomeAdmin(services, requester, body.key),
  }),
  route({
    method: 'GET',
    path: '/v1/admin/players',
    operationId: 'listMembers',
    tag: 'Admin',
    summary: 'List members',
    description: 'Every player who is not erased.',
    access: 'admin',
    scope: 'account',
    query: z.strictObject({
      name: name.optional().describe('Any part of the name, ignoring case and Unicode form.'),
      order: z
        .enum(['newest', 'match'])
        .optional()
        .describe(
          '`newest` by default. With `match` and a `name`, the names that start so come first, and then those with a word that does.',
        ),
      ...paging,
    }),
    response: memberList,
    handle: ({ members }, { query }) => members.list(query),
  }),
  route({
    ...oneMember,
    method: 'GET',
    operationId: 'getMember',
    summary: 'Read a member',
    description: 'An erased player is `not_found`.',
    response: member,
    handle: ({ members }, { params }) => members.get(params.id),
  }),
  route({
    ...oneMember,
    method: 'PATCH',
    operationId: 'changeMember',
    summary: 'Rename, silence, suspend or promote a member',
    description:
      'Fields that are left out stay as they are. It takes effect at once on every node.',
    body: memberChanges,
    response: member,
    refusals: ['name_taken'],
    handle: (services, { caller, params, body }) =>
      changeMember(services, caller.player.id, params.id, body),
  }),
  route({
    ...oneMember,
    method: 'DELETE',
    operationId: 'eraseMember',
    summary: 'Erase a member',
    description: 'For good, as `DELETE /v1/me` does.',
    handle: ({ changes, log }, { caller, params: { id: playerId } }) =>
      changes.erase(playerId, (queries) =>
        log.record(queries, caller.player.id, 'erased', { playerId }),
      ),
  }),
  route({
    ...oneMember,
    method: 'POST',
    path: '/v1/admin/players/:id/sign-in-codes',
    operationId: 'issueMemberSignInCode',
    summary: 'Get a code that signs a member in',
    description:
      'It works once, for a day, and only while you are an admin. It replaces the last that any admin made for them. Its use is logged, and shown to the member.',
    status: 201,
    response: signInCode,
    handle: ({ signInCodes, log }, { caller, params: { id: playerId }, requester }) =>
      signInCodes.issueByAdmin(caller, playerId, requester.key, (queries) =>
        log.record(queries, caller.player.id, 'signInCodeIssued', { playerId }),
      ),
  }),
  route({
    ...oneMember,
    method: 'DELETE',
    path: '/v1/admin/players/:id/sign-in-codes',
    operationId: 'revokeMemberSignInCode',
    summary: "Revoke an admin's sign-in code",
    description:
      'The one that any admin made for this member, if there is one. A device that has used it stays signed in.',
    handle: ({ signInCodes, log }, { caller, params: { id: playerId } }) =>
      signInCodes.revokeByAdmin(playerId, (queries) =>
        log.record(queries, caller.player.id, 'signInCodeRevoked', { playerId }),
      ),
  }),
];
