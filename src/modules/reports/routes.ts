import { routeNeeding } from '../../http/route.js';
import { ofPlayer } from '../accounts/index.js';
import { ofMessage } from '../chat/index.js';
import { ofGame } from '../games/index.js';
import { ofTournament } from '../tournaments/index.js';
import type { Reports } from './reports.js';
import { newReport, newReportWithInvite } from './schemas.js';
import type { Subjects } from './subjects.js';

const route = routeNeeding<{ reports: Reports; subjects: Subjects }>();

const reporting = {
  method: 'POST',
  tag: 'Chat',
  access: 'player',
  scope: 'chat',
  refusals: ['limit_reached'],
} as const;

export const reportRoutes = [
  route({
    ...reporting,
    path: '/v1/games/:id/chat/:number/reports',
    operationId: 'reportChat',
    summary: 'Report a message to the admins',
    description: 'They see that message and your reason, and none of the other chat.',
    params: ofMessage,
    body: newReport,
    refusals: ['not_seated', 'limit_reached'],
    handle({ reports, subjects }, { requester, params: { id: gameId, number }, body }) {
      const message = subjects.message(requester.playerId, gameId, number);
      return reports.add(requester, ['reportChat', { gameId, number }], message, body.reason);
    },
  }),
  route({
    ...reporting,
    path: '/v1/games/:id/reports',
    operationId: 'reportGame',
    summary: "Report a game's title and card names",
    description:
      'For anyone who can see it, or was ever invited to it. A game of a tournament reports that.',
    params: ofGame,
    body: newReportWithInvite,
    handle({ reports, subjects }, { requester, params, body }) {
      const game = subjects.game(requester.playerId, params.id, body.invite);
      return reports.add(requester, ['reportGame', params.id], game, body.reason);
    },
  }),
  route({
    ...reporting,
    path: '/v1/tournaments/:id/reports',
    operationId: 'reportTournament',
    summary: "Report a tournament's name and card names",
    description: 'For anyone who can see it.',
    params: ofTournament,
    body: newReportWithInvite,
    handle({ reports, subjects }, { requester, params, body }) {
      const tournament = subjects.tournament(params.id, requester.playerId, body.invite);
      return reports.add(requester, ['reportTournament', params.id], tournament, body.reason);
    },
  }),
  route({
    ...reporting,
    path: '/v1/players/:id/reports',
    operationId: 'reportPlayer',
    summary: "Report a player's name",
    description: 'The admins see the name as it is now, even if it is changed.',
    params: ofPlayer,
    body: newReport,
    handle({ reports, subjects }, { requester, params, body }) {
      const player = subjects.player(params.id);
      return reports.add(requester, ['reportPlayer', params.id], player, body.reason);
    },
  }),
];
