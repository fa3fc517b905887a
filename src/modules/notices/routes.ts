import { z } from 'zod';
import { CAPS } from '../../common/caps.js';
import { route } from '../../http/route.js';
import { paging } from '../../http/schemas.js';
import {
  channel,
  channelChanges,
  channelList,
  channelTypeList,
  createdChannel,
  delivery,
  deliveryList,
  newChannel,
} from './schemas.js';
import { pathId } from '../games/routes/params.js';

const ofChannel = z.object({ id: pathId.describe("The channel's id.") });

export const noticeRoutes = [
  route({
    method: 'GET',
    path: '/v1/channel-types',
    operationId: 'listChannelTypes',
    tag: 'Notices',
    summary: 'List the types of channel',
    description: 'Email, and with it recovery, is available only if the operator has set it up.',
    access: 'anyone',
    query: z.strictObject(paging),
    response: channelTypeList,
    handle: ({ services, query }) => services.channels.types(query),
  }),
  route({
    method: 'POST',
    path: '/v1/me/channels',
    operationId: 'createChannel',
    tag: 'Notices',
    summary: 'Add a channel',
    description:
      `A player may have ${CAPS.channels}. A webhook is signed to the Standard Webhooks spec with the ` +
      '`secret` in the answer. An address is sent a link to confirm it, or is `forbidden` on a ' +
      'server that sends no email.',
    access: 'player',
    rate: 'outbound',
    body: newChannel,
    status: 201,
    response: createdChannel,
    refusals: ['forbidden', 'limit_reached'],
    handle: ({ services, caller, requester, body }) =>
      services.channels.create(caller, body, requester.key),
  }),
  route({
    method: 'GET',
    path: '/v1/me/channels',
    operationId: 'listChannels',
    tag: 'Notices',
    summary: 'List my channels',
    description: 'Oldest first, without their secrets.',
    access: 'player',
    query: z.strictObject(paging),
    response: channelList,
    handle: ({ services, caller, query }) => services.channels.list(caller.player.id, query),
  }),
  route({
    method: 'PATCH',
    path: '/v1/me/channels/:id',
    operationId: 'changeChannel',
    tag: 'Notices',
    summary: 'Change a channel',
    description: 'Fields that are left out stay as they are.',
    access: 'player',
    params: ofChannel,
    body: channelChanges,
    response: channel,
    handle: ({ services, caller, params, body }) =>
      services.channels.change(caller.player.id, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/v1/me/channels/:id',
    operationId: 'deleteChannel',
    tag: 'Notices',
    summary: 'Delete a channel',
    description: 'Its deliveries go with it, and an address can no longer recover this player.',
    access: 'player',
    params: ofChannel,
    handle: ({ services, caller, params }) => services.channels.delete(caller.player.id, params.id),
  }),
  route({
    method: 'POST',
    path: '/v1/me/channels/:id/test',
    operationId: 'testChannel',
    tag: 'Notices',
    summary: 'Send a test notice',
    description: 'It is sent within about a second: read my deliveries to see how it went.',
    access: 'player',
    rate: 'outbound',
    params: ofChannel,
    status: 202,
    response: delivery,
    refusals: ['forbidden', 'wrong_status'],
    handle: ({ services, requester, params }) => services.deliveries.sendTest(requester, params.id),
  }),
  route({
    method: 'POST',
    path: '/v1/me/channels/:id/confirmation',
    operationId: 'sendConfirmation',
    tag: 'Notices',
    summary: 'Send the confirmation again',
    description: 'For an address that is `unconfirmed` or `unsubscribed`.',
    access: 'player',
    rate: 'outbound',
    params: ofChannel,
    status: 202,
    response: delivery,
    refusals: ['forbidden', 'wrong_status'],
    handle: ({ services, requester, params }) =>
      services.deliveries.sendConfirmation(requester, params.id),
  }),
  route({
    method: 'GET',
    path: '/v1/me/deliveries',
    operationId: 'listDeliveries',
    tag: 'Notices',
    summary: 'List my recent deliveries',
    description: 'The last 7 days, newest first.',
    access: 'player',
    query: z.strictObject({
      channelId: pathId.optional().describe('Only those of this channel.'),
      ...paging,
    }),
    response: deliveryList,
    refusals: ['not_found'],
    handle: ({ services, caller, query }) => services.deliveries.list(caller.player.id, query),
  }),
];
