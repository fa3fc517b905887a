import { z } from 'zod';
import { routeNeeding } from '../../../http/route.js';
import { pathId, queryNumber, text } from '../../../http/schemas.js';
import { cancel, leave, removeBot, removePlayer } from '../../../match/lobby.js';
import type { Commands } from '../commands.js';
import type { Lobby } from '../lobby.js';
import { entropy, game, newBot, newGame, ofGame } from '../schemas/games.js';
import { gameCommand, metered, perform, shown } from './game-command.js';

const route = routeNeeding<{ commands: Commands; lobby: Lobby }>();

export const lobbyRoutes = [
  route({
    method: 'POST',
    path: '/v1/games',
    operationId: 'createGame',
    tag: 'Lobby',
    summary: 'Create a game',
    description:
      'You take seat 0, unless `sit` is false. The game starts when its last seat fills, at once if bots fill it.',
    access: 'player',
    scope: 'play',
    body: newGame,
    status: 201,
    response: game,
    refusals: ['forbidden', 'limit_reached'],
    handle: ({ lobby }, call) => metered(call, () => lobby.create(call.requester, call.body)),
  }),
  route({
    ...gameCommand('Lobby'),
    path: '/v1/games/:id/join',
    operationId: 'joinGame',
    summary: 'Join a game',
    description:
      'Takes the next seat, and accepts any invitation. Joining a game that you sit in returns it.',
    body: z
      .strictObject({
        invite: text(100).nullish().describe('Needed for a private game, unless you are invited.'),
        entropy: entropy.optional(),
      })
      .meta({ id: 'Joining', examples: [{ entropy: 'rolled a 4 and a 2' }] }),
    refusals: ['forbidden', 'game_full', 'wrong_status', 'limit_reached'],
    handle: ({ lobby }, call) =>
      metered(call, () => lobby.join(call.requester, call.params.id, call.body)),
  }),
  route({
    ...gameCommand('Lobby'),
    path: '/v1/games/:id/leave',
    operationId: 'leaveGame',
    summary: 'Leave a lobby',
    description:
      'Later seats close up. If the creator leaves, the game is cancelled, unless they are its `host`.',
    handle: (needs, call) => perform(needs, call, 'leave', leave),
  }),
  route({
    ...gameCommand('Lobby', 'forbidden', 'limit_reached'),
    path: '/v1/games/:id/start',
    operationId: 'startGame',
    summary: 'Start early',
    description: 'For the creator, once enough players are in. `seats` becomes the number present.',
    handle: ({ lobby }, call) => shown(call, lobby.start(call.requester, call.params.id)),
  }),
  route({
    ...gameCommand('Lobby', 'forbidden'),
    path: '/v1/games/:id/cancel',
    operationId: 'cancelGame',
    summary: 'Cancel a lobby',
    description: 'For the creator, before the game starts.',
    handle: (needs, call) => perform(needs, call, 'cancel', cancel),
  }),
  route({
    ...gameCommand('Lobby', 'forbidden', 'game_full', 'limit_reached'),
    path: '/v1/games/:id/bots',
    operationId: 'addBot',
    summary: 'Seat a built-in bot',
    description: 'For the creator. The bot takes the next seat.',
    body: newBot,
    handle: ({ lobby }, call) =>
      metered(call, () => lobby.addBot(call.requester, call.params.id, call.body.level)),
  }),
  route({
    ...gameCommand('Lobby', 'forbidden'),
    method: 'DELETE',
    path: '/v1/games/:id/bots/:seat',
    operationId: 'removeBot',
    summary: 'Unseat a built-in bot',
    description: 'For the creator, before the game starts. Later seats close up.',
    params: ofGame.extend({ seat: queryNumber(z.int().min(0)).describe("The bot's seat.") }),
    handle: (needs, call) =>
      perform(needs, call, 'removeBot', (game, playerId, now) =>
        removeBot(game, playerId, call.params.seat, now),
      ),
  }),
  route({
    ...gameCommand('Lobby', 'forbidden'),
    method: 'DELETE',
    path: '/v1/games/:id/players/:seat',
    operationId: 'removePlayer',
    summary: 'Remove someone from the lobby',
    description: 'For the creator. Later seats close up. The player may return only if invited.',
    params: ofGame.extend({ seat: queryNumber(z.int().min(0)).describe("The player's seat.") }),
    query: z.strictObject({
      playerId: pathId.optional().describe('Refuse, if seats have moved and it is someone else.'),
    }),
    handle: (needs, call) =>
      perform(needs, call, 'removePlayer', (game, playerId, now) =>
        removePlayer(game, playerId, { ...call.params, expectedId: call.query.playerId }, now),
      ),
  }),
];
