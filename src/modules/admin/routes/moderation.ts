import { z } from 'zod';
import { paging, pathId } from '../../../http/schemas.js';
import { typedNamesIn } from '../../../match/typed-text.js';
import { ofMessage } from '../../chat/index.js';
import { ofGame, summary } from '../../games/index.js';
import { reportList } from '../../reports/index.js';
import { gameChanges, reportCount } from '../schemas.js';
import { forAdmins, route } from '../services.js';

export const moderationRoutes = [
  route({
    ...forAdmins,
    method: 'GET',
    path: '/v1/admin/reports',
    operationId: 'listReports',
    summary: 'List open reports',
    description: 'Oldest first, each with the text that it is about. Removing that text closes it.',
    query: z.strictObject(paging),
    response: reportList,
    handle: ({ reports }, { query }) => reports.list(query),
  }),
  route({
    ...forAdmins,
    method: 'GET',
    path: '/v1/admin/report-count',
    operationId: 'countReports',
    summary: 'Count open reports',
    description: 'Cheap enough to poll.',
    response: reportCount,
    handle: async ({ reports }) => ({ openReports: await reports.count() }),
  }),
  route({
    ...forAdmins,
    method: 'DELETE',
    path: '/v1/admin/reports/:id',
    operationId: 'dismissReport',
    summary: 'Dismiss a report',
    description: 'The text stays.',
    params: z.object({ id: pathId.describe("The report's id.") }),
    handle: ({ reports, log }, { caller, params }) =>
      reports.dismiss(params.id, (queries, gameId) =>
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
    handle: ({ chat, reports, log }, { caller, params: { id: gameId, number } }) =>
      chat.moderation.delete({ gameId, number }, async (queries, { playerId }) => {
        await reports.close(queries, { type: 'chat', gameId, number });
        await log.record(queries, caller.player.id, 'chatDeleted', { playerId, gameId });
      }),
  }),
  route({
    ...forAdmins,
    method: 'PATCH',
    path: '/v1/admin/games/:id',
    operationId: 'editGame',
    summary: "Change a game's title, or clear its card names",
    description:
      'Also in the games before and after it in a line of rematches. Their reports are closed ' +
      "once none of the text that they quote is left. For a tournament's game, change the tournament.",
    params: ofGame,
    body: gameChanges,
    response: summary,
    handle: ({ games, reports, log }, { caller, params, body }) =>
      games.moderation.edit(
        params.id,
        body,
        async (queries, { gameIds, authorId, before, after }) => {
          const adminId = caller.player.id;
          const subject = { playerId: authorId, gameId: params.id };
          if (after.name !== before.name) {
            await log.record(queries, adminId, 'gameRetitled', { ...subject, detail: before.name });
          }
          const cardNames = typedNamesIn(after);
          if (cardNames.length < typedNamesIn(before).length) {
            await log.record(queries, adminId, 'cardNamesCleared', subject);
          }
          await reports.closeOutdated(queries, { gameIds }, { name: after.name, cardNames });
        },
      ),
  }),
  route({
    ...forAdmins,
    method: 'POST',
    path: '/v1/admin/games/:id/cancel',
    operationId: 'cancelAnyGame',
    summary: 'Cancel a game',
    description:
      "A lobby or a game under way, unless it is a tournament's. It has no " +
      'result and is not rated. Whoever could see it can now see its deal, as after any game.',
    params: ofGame,
    response: summary,
    refusals: ['wrong_status'],
    handle: ({ games }, { requester, params }) => games.moderation.cancel(requester, params.id),
  }),
];
