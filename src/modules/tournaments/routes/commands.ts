import { z } from 'zod';
import type { RefusalCode } from '../../../base/refusal.js';
import { routeNeeding } from '../../../http/route.js';
import { pathId } from '../../../http/schemas.js';
import { bot, newBot, newGameCost } from '../../games/index.js';
import type { Meter, TournamentCommands } from '../commands.js';
import { addBot, leave, remove } from '../entries.js';
import { cancel } from '../lifecycle.js';
import { NEW_TOURNAMENT_RATE } from '../limits.js';
import { invite, newTournament, ofTournament, tournament } from '../schemas.js';
import type { Tournament } from '../tournament.js';

const route = routeNeeding<{ commands: TournamentCommands }>();

function command(...refusals: RefusalCode[]) {
  return {
    method: 'POST',
    tag: 'Tournaments',
    access: 'player',
    scope: 'organise',
    params: ofTournament,
    response: tournament,
    refusals: ['wrong_status', ...refusals],
  } as const;
}

/** As if its organiser had created each game by hand. */
function costOf({ rounds, settings, options }: Tournament): number {
  const games = (rounds[0]?.tables.length ?? 0) * settings.roundCount;
  return games * newGameCost(options);
}

export const commandRoutes = [
  route({
    method: 'POST',
    path: '/v1/tournaments',
    operationId: 'createTournament',
    tag: 'Tournaments',
    summary: 'Create a tournament',
    description: 'It is open to join until you start it.',
    access: 'player',
    scope: 'organise',
    rate: NEW_TOURNAMENT_RATE,
    body: newTournament,
    status: 201,
    response: tournament,
    refusals: ['forbidden', 'limit_reached'],
    handle: ({ commands }, { requester, body }) => commands.create(requester, body),
  }),
  route({
    ...command('forbidden', 'game_full', 'limit_reached'),
    path: '/v1/tournaments/:id/join',
    operationId: 'joinTournament',
    scope: 'play',
    summary: 'Join a tournament',
    description: 'Accepts any invitation. Its games start by themselves, and appear in your turns.',
    body: z
      .strictObject({ invite: invite.nullish() })
      .meta({ id: 'TournamentJoining', examples: [{}] }),
    handle: ({ commands }, call) => commands.join(call.requester, call.params.id, call.body.invite),
  }),
  route({
    ...command('not_seated'),
    path: '/v1/tournaments/:id/leave',
    operationId: 'leaveTournament',
    scope: 'play',
    summary: 'Leave a tournament, or decline',
    description:
      'After the start this is for good. You keep your points and your games under way, and are not drawn again.',
    handle: ({ commands }, call) =>
      commands.change(call.requester, call.params.id, ['leave'], leave),
  }),
  route({
    ...command('forbidden', 'limit_reached'),
    path: '/v1/tournaments/:id/start',
    operationId: 'startTournament',
    summary: 'Start a tournament',
    description: 'For the organiser, once there are players for one table. Invitations lapse.',
    handle({ commands }, { limits, requester, params }) {
      const meter: Meter = (start) => limits.meterNewGame(requester.playerId, start, costOf);
      return commands.start(requester, params.id, meter);
    },
  }),
  route({
    ...command('forbidden'),
    path: '/v1/tournaments/:id/cancel',
    operationId: 'cancelTournament',
    summary: 'Cancel a tournament',
    description: 'For the organiser. Rounds under way are played out, and no other begins.',
    handle: ({ commands }, call) =>
      commands.change(call.requester, call.params.id, ['cancel'], cancel),
  }),
  route({
    ...command('forbidden', 'game_full', 'limit_reached'),
    path: '/v1/tournaments/:id/bots',
    operationId: 'addTournamentBot',
    summary: 'Enter a built-in bot',
    description: 'For the organiser, before the start.',
    body: newBot,
    handle: ({ commands }, { requester, params, body }) =>
      commands.change(requester, params.id, ['addBot', body.level], (before, playerId) =>
        addBot(before, playerId, bot(body.level)),
      ),
  }),
  route({
    ...command('forbidden', 'game_full', 'limit_reached'),
    path: '/v1/tournaments/:id/invitations',
    operationId: 'inviteToTournament',
    summary: 'Invite a player to a tournament',
    description: 'For the organiser, before the start. It holds a place.',
    body: z.strictObject({ playerId: pathId }).meta({ id: 'NewTournamentInvitation' }),
    handle: ({ commands }, { requester, params, body }) =>
      commands.invite(requester, params.id, body.playerId),
  }),
  route({
    ...command('forbidden'),
    method: 'DELETE',
    path: '/v1/tournaments/:id/players/:playerId',
    operationId: 'removeFromTournament',
    summary: 'Remove a player, a bot or an invitation',
    description:
      'For the organiser. Before the start, they may return only if invited. After it, it is as if they had left.',
    params: ofTournament.extend({ playerId: pathId.describe("The player's or bot's id.") }),
    handle: ({ commands }, { requester, params }) =>
      commands.change(requester, params.id, ['remove', params.playerId], (before, playerId) =>
        remove(before, playerId, params.playerId),
      ),
  }),
];
