import { z } from 'zod';
import { routeNeeding } from '../../http/route.js';
import { paging, queryNumber, seq } from '../../http/schemas.js';
import { ofGame } from '../games/index.js';
import type { Chat } from './chat.js';
import { CHAT_RATE } from './limits.js';
import {
  chatMark,
  chatMessage,
  chatMessageList,
  newChatMark,
  newChatMessage,
  unreadChatList,
} from './schemas.js';
import type { Unread } from './unread.js';

const route = routeNeeding<{ chat: Chat; unread: Unread }>();

const atTheTable = {
  path: '/v1/games/:id/chat',
  tag: 'Chat',
  access: 'player',
  scope: 'chat',
  params: ofGame,
  refusals: ['not_seated'],
} as const;

export const chatRoutes = [
  route({
    ...atTheTable,
    method: 'POST',
    operationId: 'say',
    summary: 'Say something at the table',
    description: 'Before, during or after the game. Seated subscribers get it over the socket.',
    rate: CHAT_RATE,
    body: newChatMessage,
    status: 201,
    response: chatMessage,
    refusals: ['not_seated', 'forbidden'],
    handle: ({ chat }, { requester, params, body }) => chat.say(requester, params.id, body.text),
  }),
  route({
    ...atTheTable,
    method: 'GET',
    operationId: 'listChat',
    summary: "Read a table's chat",
    description:
      'Oldest first. Only seated players can read it, even in a public game. It leaves out deleted ' +
      'messages, those of players that I block, and those from before I joined a public lobby.',
    query: z.strictObject({
      after: queryNumber(seq).optional().describe('Only the messages past this number.'),
      ...paging,
    }),
    response: chatMessageList,
    handle: ({ chat }, { requester, params, query }) =>
      chat.list(requester.playerId, params.id, query),
  }),
  route({
    ...atTheTable,
    method: 'GET',
    path: '/v1/games/:id/chat/read',
    operationId: 'getChatMark',
    summary: 'See how far I have read',
    description: 'It is the same on all my devices, and nobody else sees it.',
    response: chatMark,
    handle: ({ unread }, { requester, params }) => unread.mark(requester.playerId, params.id),
  }),
  route({
    ...atTheTable,
    method: 'PUT',
    path: '/v1/games/:id/chat/read',
    operationId: 'markChatRead',
    summary: 'Mark chat as read',
    description:
      'Only this marks it: listing chat, or getting it over the socket, does not. The mark never ' +
      'moves back, and stops at the last message.',
    body: newChatMark,
    response: chatMark,
    handle: ({ unread }, { requester, params, body }) =>
      unread.markRead(requester.playerId, params.id, body.readTo),
  }),
  route({
    method: 'GET',
    path: '/v1/me/unread-chat',
    operationId: 'listUnreadChat',
    tag: 'Chat',
    summary: 'List my games that have unread chat',
    description:
      'Finished games too, with the latest talk first. It does not count my own messages, deleted ' +
      'ones, those of players that I block, those from before I joined, or a cancelled game.',
    access: 'player',
    scope: 'chat',
    query: z.strictObject(paging),
    response: unreadChatList,
    handle: ({ unread }, { requester, query }) => unread.list(requester.playerId, query),
  }),
];
