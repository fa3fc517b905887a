import { z } from 'zod';
import type { RefusalCode } from '../../../base/refusal.js';
import { routeNeeding, type Call } from '../../../http/route.js';
import { pathId } from '../../../http/schemas.js';
import { bot, newBot, newGameCost } from '../../games/index.js';
import type { Meter, TournamentCommands } from '../commands.js';
import { addBot, leave, remove } from '../entries.js';
import { cancel } from '../lifecycle.js';
import { NEW_TOURNAMENT_RATE } from '../limits.js';
import type { TournamentReading } from '../reading.js';
import { invite, newTournament, ofTournament, tournament } from '../schemas.js';
import type { Decide } from '../store.js';
import type { Tournament } from '../tournament.js';

export interface Needs {
  readonly commands: TournamentCommands;
  readonly reading: TournamentReading;
}

const route = routeNeeding<Needs>();

function command(...refusals: RefusalCode[]) {
  return {
    method: 'POST',
    tag: 'Tournaments',
    access: 'player',
    params: ofTournament,
    response: tournament,
    refusals: ['wrong_status', ...refusals],
  } as const;
}

async function shown({ reading }: Needs, { viewer }: Call<'player'>, change: Promise<Tournament>) {
  return reading.show(await change, viewer);
}

/** Runs a command that needs nothing but the tournament. */
function perform(
  needs: Needs,
  call: Call<'player', { id: string }>,
  operation: unknown[],
  decide: (tournament: Tournament, playerId: string, now: number) => Tournament,
) {
  const { requester, params } = call;
  const decideAs: Decide = (before, now) => decide(before, requester.playerId, now);
  return shown(needs, call, needs.commands.change(requester, params.id, operation, decideAs));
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
    rate: NEW_TOURNAMENT_RATE,
    body: newTournament,
    status: 201,
    response: tournament,
    refusals: ['forbidden', 'limit_reached'],
    handle: (needs, call) => shown(needs, call, needs.commands.create(call.requester, call.body)),
  }),
  route({
    ...command('forbidden', 'game_full', 'limit_reached'),
    path: '/v1/tournaments/:id/join',
    operationId: 'joinTournament',
    summary: 'Join a tournament',
    description: 'Accepts any invitation. Its games start by themselves, and appear in your turns.',
    body: z
      .strictObject({ invite: invite.nullish() })
      .meta({ id: 'TournamentJoining', examples: [{}] }),
    handle: (needs, call) =>
      shown(needs, call, needs.commands.join(call.requester, call.params.id, call.body.invite)),
  }),
  route({
    ...command('not_seated'),
    path: '/v1/tournaments/:id/leave',
    operationId: 'leaveTournament',
    summary: 'Leave a tournament, or decline',
    description:
      'After the start this is for good. You keep your points and your games under way, and are not drawn again.',
    handle: (needs, call) => perform(needs, call, ['leave'], leave),
  }),
  route({
    ...command('forbidden', 'limit_reached'),
    path: '/v1/tournaments/:id/start',
    operationId: 'startTournament',
    summary: 'Start a tournament',
    description: 'For the organiser, once there are players for one table. Invitations lapse.',
    handle(needs, call) {
      const { limits, requester, params } = call;
      const meter: Meter = (start) => limits.meterNewGame(requester.playerId, start, costOf);
      return shown(needs, call, needs.commands.start(requester, params.id, meter));
    },
  }),
  route({
    ...command('forbidden'),
    path: '/v1/tournaments/:id/cancel',
    operationId: 'cancelTournament',
    summary: 'Cancel a tournament',
    description: 'For the organiser. Rounds under way are played out, and no other begins.',
    handle: (needs, call) => perform(needs, call, ['cancel'], cancel),
  }),
  route({
    ...command('forbidden', 'game_full', 'limit_reached'),
    path: '/v1/tournaments/:id/bots',
    operationId: 'addTournamentBot',
    summary: 'Enter a built-in bot',
    description: 'For the organiser, before the start.',
    body: newBot,
    handle: (needs, call) =>
      perform(needs, call, ['addBot', call.body.level], (before, playerId) =>
        addBot(before, playerId, bot(call.body.level)),
      ),
  }),
  route({
    ...command('forbidden', 'game_full', 'limit_reached'),
    path: '/v1/tournaments/:id/invitations',
    operationId: 'inviteToTournament',
    summary: 'Invite a player to a tournament',
    description: 'For the organiser, before the start. It holds a place.',
    body: z.strictObject({ playerId: pathId }).meta({ id: 'NewTournamentInvitation' }),
    handle: (needs, call) =>
      shown(needs, call, needs.commands.invite(call.requester, call.params.id, call.body.playerId)),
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
    handle: (needs, call) =>
      perform(needs, call, ['remove', call.params.playerId], (before, playerId) =>
        remove(before, playerId, call.params.playerId),
      ),
  }),
];
