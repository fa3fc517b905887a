import { z } from 'zod';
import type { RefusalCode } from '../../../base/refusal.js';
import { routeNeeding } from '../../../http/route.js';
import { pathId } from '../../../http/schemas.js';
import { bot, newBot } from '../../games/index.js';
import type { TournamentCommands } from '../commands.js';
import { addBot, leave, remove } from '../entries.js';
import { CHANGE_RATE, NEW_TOURNAMENT_RATE } from '../limits.js';
import {
  invite,
  newTournament,
  nextSeason,
  ofTournament,
  tournament,
  tournamentChanges,
} from '../schemas.js';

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

export const commandRoutes = [
  route({
    method: 'POST',
    path: '/v1/tournaments',
    operationId: 'createTournament',
    tag: 'Tournaments',
    summary: 'Create a tournament',
    description: 'It is open until you start it, or its `startsAt` comes.',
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
    ...command('forbidden', 'limit_reached'),
    method: 'PATCH',
    path: '/v1/tournaments/:id',
    operationId: 'changeTournament',
    summary: 'Edit a tournament, or hand it over',
    description:
      'For the organiser. Fields that are left out stay as they are. After the start, only `name`, `rounds` and `organiserId` can change, and once it is over only `name`.',
    rate: CHANGE_RATE,
    body: tournamentChanges,
    handle: ({ commands }, { requester, params, body }) =>
      commands.edit(requester.playerId, params.id, body),
  }),
  route({
    ...command(),
    path: '/v1/tournaments/:id/next-season',
    operationId: 'createNextSeason',
    summary: "Create a tournament's next season",
    description:
      'For the organiser. It has the same settings, with no `startsAt`, and the same built-in bots. The players who were not removed are invited, if they can be.',
    rate: NEW_TOURNAMENT_RATE,
    body: nextSeason,
    status: 201,
    refusals: ['forbidden', 'limit_reached', 'game_full'],
    handle: ({ commands }, { requester, params, body }) =>
      commands.nextSeason(requester, params.id, body.name),
  }),
  route({
    ...command('forbidden', 'game_full', 'limit_reached'),
    path: '/v1/tournaments/:id/join',
    operationId: 'joinTournament',
    scope: 'play',
    summary: 'Join a tournament',
    description:
      'Accepts any invitation. While it runs, with `lateEntry`, you join or rejoin from the next round that has not begun. Its games start by themselves, and appear in your turns.',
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
      'You keep your points, and are not drawn again unless you rejoin. Stand-ins take your seats, which you may reclaim.',
    handle: ({ commands }, call) =>
      commands.change(call.requester, call.params.id, ['leave'], leave),
  }),
  route({
    ...command('forbidden', 'limit_reached'),
    path: '/v1/tournaments/:id/start',
    operationId: 'startTournament',
    summary: 'Start a tournament',
    description:
      'For the organiser, once there are players for one table. Without `lateEntry`, invitations lapse.',
    handle: ({ commands }, call) => commands.start(call.requester, call.params.id),
  }),
  route({
    ...command('forbidden'),
    path: '/v1/tournaments/:id/cancel',
    operationId: 'cancelTournament',
    summary: 'Cancel a tournament',
    description: 'For the organiser. Rounds under way are played out, and no other begins.',
    handle: ({ commands }, call) => commands.cancel(call.requester, call.params.id),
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
    description:
      'For the organiser, while it is `joinable`. It holds a place. A player who was removed from the standings becomes `withdrawn`, and so may rejoin.',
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
      'For the organiser. It is as if they had left, but they cannot rejoin or reclaim a seat unless invited.',
    params: ofTournament.extend({ playerId: pathId.describe("The player's or bot's id.") }),
    handle: ({ commands }, { requester, params }) =>
      commands.change(requester, params.id, ['remove', params.playerId], (before, playerId) =>
        remove(before, playerId, params.playerId),
      ),
  }),
];
