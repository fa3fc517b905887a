import { routeNeeding } from '../../../http/route.js';
import { declinePause, resume } from '../../../match/pauses.js';
import type { Commands } from '../commands.js';
import type { Gameplay } from '../gameplay.js';
import { pauseRequest } from '../schemas/clock.js';
import { gameCommand, perform, shown } from './game-command.js';

const route = routeNeeding<{ commands: Commands; gameplay: Gameplay }>();

export const pauseRoutes = [
  route({
    ...gameCommand('forbidden', 'limit_reached'),
    method: 'POST',
    path: '/v1/games/:id/pause',
    operationId: 'pauseGame',
    tag: 'Play',
    summary: 'Propose a pause, or agree to one',
    description:
      'The clocks stop once all the people at the table have sent the same `until`. Another ' +
      '`until` replaces the proposal. Moves can still be made.',
    body: pauseRequest,
    handle: ({ gameplay }, call) =>
      shown(call, gameplay.pause(call.requester, call.params.id, Date.parse(call.body.until))),
  }),
  route({
    ...gameCommand('forbidden'),
    method: 'DELETE',
    path: '/v1/games/:id/pause-proposal',
    operationId: 'declinePause',
    tag: 'Play',
    summary: 'Turn down or withdraw a proposed pause',
    description: 'A pause that is in force goes on. Without a proposal, this changes nothing.',
    handle: (needs, call) => perform(needs, call, 'declinePause', declinePause),
  }),
  route({
    ...gameCommand('forbidden'),
    method: 'POST',
    path: '/v1/games/:id/resume',
    operationId: 'resumeGame',
    tag: 'Play',
    summary: 'End a pause',
    description:
      'For any player who has not resigned. Each clock goes on from where it stopped, and any ' +
      'proposal is dropped.',
    handle: (needs, call) => perform(needs, call, 'resume', resume),
  }),
];
