import type { Context } from '../../../common/context.js';
import { routeNeeding } from '../../../http/route.js';
import type { AccountChanges } from '../account-changes.js';
import { ACCOUNT_CHANGE_RATE } from '../limits.js';
import { showAccount, type Players } from '../players.js';
import { issueRecoveryKey, revokeRecoveryKey } from '../recovery-keys.js';
import { account, chosenTimeZone, player, playerChanges, recoveryKey } from '../schemas.js';

const route = routeNeeding<{ context: Context; players: Players; changes: AccountChanges }>();

const mine = { tag: 'Players', access: 'player', scope: 'account' } as const;

export const accountRoutes = [
  route({
    ...mine,
    method: 'GET',
    path: '/v1/me/account',
    operationId: 'getAccount',
    summary: 'Read my account',
    description: 'My player, with what only I and the admins may know.',
    response: account,
    handle: async ({ players }, { caller }) => showAccount(await players.account(caller.player.id)),
  }),
  route({
    ...mine,
    method: 'PATCH',
    path: '/v1/me',
    operationId: 'rename',
    summary: 'Change my name',
    description:
      'Every game shows the new name, finished ones too. The old one is free for anyone.',
    rate: ACCOUNT_CHANGE_RATE,
    body: playerChanges,
    response: player,
    refusals: ['name_taken', 'forbidden'],
    async handle({ players, changes }, { caller, body }) {
      await players.requireUnsilenced(caller.player.id, 'change your name');
      return (await changes.change(caller.player.id, { name: body.name })).player;
    },
  }),
  route({
    ...mine,
    method: 'PUT',
    path: '/v1/me/time-zone',
    operationId: 'setTimeZone',
    summary: 'Set my time zone',
    description: "Mail gives its times in this zone. The web client sends its device's.",
    rate: ACCOUNT_CHANGE_RATE,
    body: chosenTimeZone,
    response: account,
    handle: async ({ changes }, { caller, body }) =>
      showAccount(await changes.change(caller.player.id, body)),
  }),
  route({
    ...mine,
    method: 'DELETE',
    path: '/v1/me',
    operationId: 'eraseMe',
    summary: 'Erase me',
    description:
      'For good. My name, tokens, channels, chat and place on the leaderboard go, and I leave or ' +
      'resign from my open games. Games show a `deleted` player, and still verify.',
    handle: ({ changes }, { caller }) => changes.erase(caller.player.id),
  }),
  route({
    ...mine,
    method: 'POST',
    path: '/v1/me/recovery-key',
    operationId: 'issueRecoveryKey',
    summary: 'Get a recovery key',
    description:
      'It is shown this once, replaces the last one, and signs me in any number of times.',
    rate: ACCOUNT_CHANGE_RATE,
    status: 201,
    response: recoveryKey,
    handle: ({ context }, { caller, requester }) =>
      issueRecoveryKey(context, caller, requester.key),
  }),
  route({
    ...mine,
    method: 'DELETE',
    path: '/v1/me/recovery-key',
    operationId: 'revokeRecoveryKey',
    summary: 'Revoke my recovery key',
    description: 'The tokens that it gave go on working.',
    rate: ACCOUNT_CHANGE_RATE,
    handle: ({ context }, { caller }) => revokeRecoveryKey(context, caller.player.id),
  }),
];
