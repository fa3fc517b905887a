import { z } from 'zod';
import { paging, pathId } from '../../../http/schemas.js';
import { ofMessage } from '../../chat/index.js';
import { reportList } from '../schemas.js';
import { route } from '../services.js';

const forAdmins = { tag: 'Admin', access: 'admin', scope: 'account' } as const;

export const moderationRoutes = [
  route({
    ...forAdmins,
    method: 'GET',
    path: '/v1/admin/reports',
    operationId: 'listReports',
    summary: 'List open reports',
    description: 'Oldest first, each with the message that it is about.',
    query: z.strictObject(paging),
    response: reportList,
    handle: ({ chat }, { query }) => chat.moderation.reports(query),
  }),
  route({
    ...forAdmins,
    method: 'DELETE',
    path: '/v1/admin/reports/:id',
    operationId: 'dismissReport',
    summary: 'Dismiss a report',
    description: 'The message stays.',
    params: z.object({ id: pathId.describe("The report's id.") }),
    handle: ({ chat, log }, { caller, params }) =>
      chat.moderation.dismiss(params.id, (queries, { gameId }) =>
        log.record(queries, caller.player.id, 'reportDismissed', { gameId }),
      ),
  }),
  route({
    ...forAdmins,
    method: 'DELETE',
    path: '/v1/admin/games/:id/chat/:number',
    operationId: 'deleteChat',
    summary: 'Delete a chat message',
    description: 'Its text goes for good, and its reports are closed.',
    params: ofMessage,
    handle: ({ chat, log }, { caller, params: { id: gameId, number } }) =>
      chat.moderation.delete({ gameId, number }, (queries, { playerId }) =>
        log.record(queries, caller.player.id, 'chatDeleted', { playerId, gameId }),
      ),
  }),
];
