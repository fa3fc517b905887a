import { z } from 'zod';
import { routeNeeding } from '../../../http/route.js';
import { paging } from '../../../http/schemas.js';
import type { Blocks } from '../blocks.js';
import { ofPlayer, playerList } from '../schemas.js';

const route = routeNeeding<{ blocks: Blocks }>();

const oneBlock = {
  path: '/v1/me/blocks/:playerId',
  tag: 'Players',
  access: 'player',
  scope: 'account',
  params: z.object({ playerId: ofPlayer.shape.id }),
} as const;

export const blockRoutes = [
  route({
    method: 'GET',
    path: '/v1/me/blocks',
    operationId: 'listBlocks',
    tag: 'Players',
    summary: 'List the players that I block',
    description: 'In the order that they signed up.',
    access: 'player',
    scope: 'account',
    query: z.strictObject(paging),
    response: playerList,
    handle: ({ blocks }, { caller, query }) => blocks.list(caller.player.id, query),
  }),
  route({
    ...oneBlock,
    method: 'PUT',
    operationId: 'block',
    summary: 'Block a player',
    description:
      'They cannot join a lobby that I created or hold a seat for me, and I am not sent their chat. ' +
      'Pending invitations between us are declined or withdrawn.',
    refusals: ['limit_reached'],
    handle: ({ blocks }, { caller, params }) => blocks.add(caller.player.id, params.playerId),
  }),
  route({
    ...oneBlock,
    method: 'DELETE',
    operationId: 'unblock',
    summary: 'Unblock a player',
    description: 'It is a success too if they were not blocked.',
    handle: ({ blocks }, { caller, params }) => blocks.remove(caller.player.id, params.playerId),
  }),
];
