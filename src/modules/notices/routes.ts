import { z } from 'zod';
import { routeNeeding } from '../../http/route.js';
import { paging, pathId } from '../../http/schemas.js';
import { SIGN_IN_RATE } from '../accounts/index.js';
import { ownerOf } from './channel-owner.js';
import type { Channels } from './channels.js';
import type { Deliveries } from './deliveries.js';
import { requestRecovery } from './email/recovery.js';
import { CHANNEL_CAP, OUTBOUND_RATE, PUSH_CHANNEL_CAP } from './limits.js';
import { pushKey } from './push/schema.js';
import type { Vapid } from './push/vapid.js';
import {
  channel,
  channelChanges,
  channelList,
  channelTypeList,
  createdChannel,
  delivery,
  deliveryList,
  newChannel,
  recoveryRequest,
} from './schemas.js';
import type { NoticeContext } from './settings.js';

const route = routeNeeding<{
  context: NoticeContext;
  channels: Channels;
  deliveries: Deliveries;
  vapid: Vapid;
}>();

const mine = { tag: 'Notices', access: 'player', scope: 'notices' } as const;
const ofChannel = z.object({ id: pathId.describe("The channel's id.") });
const oneChannel = { ...mine, path: '/v1/me/channels/:id', params: ofChannel };

export const noticeRoutes = [
  route({
    method: 'POST',
    path: '/v1/recovery',
    operationId: 'requestRecovery',
    tag: 'Players',
    summary: 'Have a sign-in code emailed',
    description:
      'Mails a code, good for an hour, for each player who confirmed this address. The answer is ' +
      'the same if nobody did, and so is `rate_limited` after too many requests for one address. ' +
      'It is `forbidden` on a server that sends no email.',
    access: 'newcomer',
    scope: 'read',
    rate: SIGN_IN_RATE,
    body: recoveryRequest,
    refusals: ['forbidden'],
    handle: ({ context }, { body }) => requestRecovery(context, body.address),
  }),
  route({
    method: 'GET',
    path: '/v1/channel-types',
    operationId: 'listChannelTypes',
    tag: 'Notices',
    summary: 'List the types of channel',
    description:
      'Email, and with it recovery, is available only if the operator has set it up. With `NOTICES=off`, no type is.',
    access: 'newcomer',
    scope: 'read',
    query: z.strictObject(paging),
    response: channelTypeList,
    handle: ({ channels }, { query }) => channels.types(query),
  }),
  route({
    ...mine,
    method: 'GET',
    path: '/v1/push-key',
    operationId: 'getPushKey',
    summary: "Get the server's Web Push key",
    description: 'A browser subscribes with it. It is the same on every node, and never changes.',
    response: pushKey,
    handle: ({ vapid }) => vapid.publicKey(),
  }),
  route({
    ...mine,
    method: 'POST',
    path: '/v1/me/channels',
    operationId: 'createChannel',
    summary: 'Add a channel',
    description:
      `A player may have ${CHANNEL_CAP.max}. A webhook is signed to the Standard Webhooks spec with the ` +
      '`secret` in the answer. An address is sent a link to confirm it, or is `forbidden` on a ' +
      `server that sends no email. Push has its own cap of ${PUSH_CHANNEL_CAP.max}. An endpoint has one ` +
      'channel: subscribing it again updates mine, or deletes that of another player. A scoped token ' +
      'cannot add an address, and its channels end with it.',
    rate: OUTBOUND_RATE,
    body: newChannel,
    status: 201,
    response: createdChannel,
    refusals: ['forbidden', 'limit_reached'],
    handle: ({ channels }, { caller, requester, body }) =>
      channels.create(caller, body, requester.key),
  }),
  route({
    ...mine,
    method: 'GET',
    path: '/v1/me/channels',
    operationId: 'listChannels',
    summary: 'List my channels',
    description:
      'Oldest first, without their secrets. A scoped token reaches only those that it added.',
    query: z.strictObject(paging),
    response: channelList,
    handle: ({ channels }, { caller, query }) => channels.list(ownerOf(caller), query),
  }),
  route({
    ...oneChannel,
    method: 'PATCH',
    operationId: 'changeChannel',
    summary: 'Change a channel',
    description: 'Fields that are left out stay as they are.',
    body: channelChanges,
    response: channel,
    handle: ({ channels }, { caller, params, body }) => channels.change(caller, params.id, body),
  }),
  route({
    ...oneChannel,
    method: 'DELETE',
    operationId: 'deleteChannel',
    summary: 'Delete a channel',
    description: 'Its deliveries go with it, and an address can no longer recover this player.',
    handle: ({ channels }, { caller, params }) => channels.delete(ownerOf(caller), params.id),
  }),
  route({
    ...oneChannel,
    method: 'POST',
    path: '/v1/me/channels/:id/test',
    operationId: 'testChannel',
    summary: 'Send a test notice',
    description: 'It is sent within about a second: read my deliveries to see how it went.',
    rate: OUTBOUND_RATE,
    status: 202,
    response: delivery,
    refusals: ['forbidden', 'wrong_status'],
    handle: ({ deliveries }, { caller, requester, params }) =>
      deliveries.send(ownerOf(caller), 'sendTest', params.id, requester.key),
  }),
  route({
    ...oneChannel,
    method: 'POST',
    path: '/v1/me/channels/:id/confirmation',
    operationId: 'sendConfirmation',
    scope: 'account',
    summary: 'Send the confirmation again',
    description: 'For an address that is `unconfirmed` or `unsubscribed`.',
    rate: OUTBOUND_RATE,
    status: 202,
    response: delivery,
    refusals: ['forbidden', 'wrong_status'],
    handle: ({ deliveries }, { caller, requester, params }) =>
      deliveries.send(ownerOf(caller), 'sendConfirmation', params.id, requester.key),
  }),
  route({
    ...mine,
    method: 'GET',
    path: '/v1/me/deliveries',
    operationId: 'listDeliveries',
    summary: 'List my recent deliveries',
    description: 'The last 7 days, newest first.',
    query: z.strictObject({
      channelId: pathId.optional().describe('Only those of this channel.'),
      ...paging,
    }),
    response: deliveryList,
    refusals: ['not_found'],
    handle: ({ deliveries }, { caller, query }) => deliveries.list(ownerOf(caller), query),
  }),
];
