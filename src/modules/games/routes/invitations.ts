import { z } from 'zod';
import { routeNeeding } from '../../../http/route.js';
import { paging, pathId, wait } from '../../../http/schemas.js';
import { decline, withdraw } from '../../../match/invitations.js';
import type { Commands } from '../commands.js';
import type { Invitations } from '../invitations.js';
import type { Listings } from '../listings.js';
import type { Rematches } from '../rematches.js';
import { entropy, ofGame, summary, summaryList } from '../schemas/games.js';
import { gameCommand, metered, perform } from './game-command.js';

const route = routeNeeding<{
  commands: Commands;
  invitations: Invitations;
  listings: Listings;
  rematches: Rematches;
}>();

export const invitationRoutes = [
  route({
    method: 'GET',
    path: '/v1/me/invitations',
    operationId: 'listInvitations',
    tag: 'Lobby',
    summary: 'List the games that hold a seat for me',
    description: 'Newest first, rematches included. Accept one by joining it, or decline it.',
    access: 'player',
    scope: 'read',
    query: z.strictObject({ wait: wait('there is one'), ...paging }),
    response: summaryList,
    handle: ({ listings }, { caller, query, hold }) =>
      listings.invitationsOf(caller.player.id, query, hold(query.wait)),
  }),
  route({
    ...gameCommand('Lobby'),
    path: '/v1/games/:id/decline',
    operationId: 'declineInvitation',
    summary: 'Decline an invitation',
    description: 'Frees the seat that was held for you, in a rematch too.',
    refusals: ['wrong_status'],
    handle: (needs, call) => perform(needs, call, 'decline', decline),
  }),
  route({
    ...gameCommand('Lobby', 'forbidden', 'game_full', 'limit_reached'),
    path: '/v1/games/:id/invitations',
    operationId: 'invitePlayer',
    summary: 'Invite a player',
    description: 'For the creator. A free seat is held for the player until they answer.',
    body: z.strictObject({ playerId: pathId }).meta({
      id: 'NewInvitation',
      examples: [{ playerId: '0192f3a4-7c1e-7b52-9d08-5e6f7a8b9c0d' }],
    }),
    handle: ({ invitations }, call) =>
      metered(call, () => invitations.invite(call.requester, call.params.id, call.body.playerId)),
  }),
  route({
    ...gameCommand('Lobby', 'forbidden'),
    method: 'DELETE',
    path: '/v1/games/:id/invitations/:playerId',
    operationId: 'withdrawInvitation',
    summary: 'Withdraw an invitation',
    description: 'For the creator. The seat is free to fill another way.',
    params: ofGame.extend({ playerId: pathId.describe("The invitee's id.") }),
    handle: (needs, call) =>
      perform(needs, call, 'withdraw', (game, playerId, now) =>
        withdraw(game, playerId, call.params.playerId, now),
      ),
  }),
  route({
    ...gameCommand('Lobby', 'limit_reached', 'game_full', 'forbidden'),
    path: '/v1/games/:id/rematch',
    operationId: 'rematch',
    summary: 'Open or join the rematch',
    description:
      'A new game with the same options, clock and bots, which invites the same players. The first ' +
      'to ask creates it, the others join it, and each gets the new Game. If it is cancelled, ' +
      'another can be opened.',
    body: z
      .strictObject({
        entropy: entropy.optional(),
        rated: z.boolean().optional().describe('False by default. Whoever opens it decides.'),
      })
      .meta({ id: 'Rematch', examples: [{}] }),
    handle: ({ rematches }, call) =>
      metered(call, () => rematches.openOrJoin(call.requester, call.params.id, call.body)),
  }),
  route({
    method: 'GET',
    path: '/v1/games/:id/rematch',
    operationId: 'getRematch',
    tag: 'Lobby',
    summary: 'Look up the rematch',
    description: 'For those who sat in the game.',
    access: 'player',
    scope: 'read',
    params: ofGame,
    response: z
      .object({
        game: summary
          .nullable()
          .describe('The rematch, or else the last that was cancelled, if you may see it.'),
        open: z
          .boolean()
          .describe(
            'Whether there is a rematch for you to open, or a seat to take in one. It does not reveal a block, which may still refuse you.',
          ),
      })
      .meta({ id: 'RematchState' }),
    refusals: ['not_seated'],
    handle: ({ rematches }, { caller, params }) => rematches.find(caller.player.id, params.id),
  }),
];
