import { routeNeeding } from '../../../http/route.js';
import { AWAY_RATE } from '../limits.js';
import type { Pauses } from '../pauses.js';
import { awayReport, expectedPause, pauseAgreement, pauseRequest } from '../schemas/clock.js';
import { gameCommand, shown } from './game-command.js';

const route = routeNeeding<{ pauses: Pauses }>();

const timeIn = ({ until }: { until?: string }) => (until ? Date.parse(until) : undefined);

export const pauseRoutes = [
  route({
    ...gameCommand('Play', 'forbidden', 'limit_reached'),
    path: '/v1/games/:id/pause',
    operationId: 'pauseGame',
    summary: 'Propose a pause',
    description:
      'The clocks stop once all the people at the table have agreed. Moves can still be made. ' +
      'If this `until` is proposed already, you agree to it. Another replaces the proposal.',
    body: pauseRequest,
    handle: ({ pauses }, call) =>
      shown(call, pauses.propose(call.requester, call.params.id, Date.parse(call.body.until))),
  }),
  route({
    ...gameCommand('Play', 'forbidden', 'stale_pause'),
    path: '/v1/games/:id/pause-proposal/agree',
    operationId: 'agreeToPause',
    summary: 'Agree to a proposed pause',
    description:
      'It never proposes one: if the proposal is gone, `stale_pause` says what became of it. ' +
      'If that pause has begun, this changes nothing.',
    body: pauseAgreement,
    handle: ({ pauses }, call) =>
      shown(call, pauses.agree(call.requester, call.params.id, Date.parse(call.body.until))),
  }),
  route({
    ...gameCommand('Play', 'forbidden', 'stale_pause'),
    method: 'DELETE',
    path: '/v1/games/:id/pause-proposal',
    operationId: 'declinePause',
    summary: 'Turn down or withdraw a proposed pause',
    description:
      'A pause that is in force goes on. Without a proposal or `until`, this changes nothing.',
    query: expectedPause,
    handle: ({ pauses }, call) =>
      shown(call, pauses.decline(call.requester, call.params.id, timeIn(call.query))),
  }),
  route({
    ...gameCommand('Play', 'forbidden', 'stale_pause'),
    path: '/v1/games/:id/resume',
    operationId: 'resumeGame',
    summary: 'End a pause',
    description:
      'For any player who has not resigned. Each clock goes on from where it stopped, and any ' +
      'proposal is dropped.',
    query: expectedPause,
    handle: ({ pauses }, call) =>
      shown(call, pauses.resume(call.requester, call.params.id, timeIn(call.query))),
  }),
  route({
    method: 'POST',
    path: '/v1/me/away',
    operationId: 'pauseAllGames',
    tag: 'Play',
    summary: 'Propose a pause in all my games',
    description:
      'Says what came of it in each unfinished game where I have a seat and have not resigned, ' +
      "newest first. A longer pause is left as it is, and another player's proposal is agreed to. If that begins a shorter pause, mine is then proposed.",
    access: 'player',
    scope: 'play',
    rate: AWAY_RATE,
    body: pauseRequest,
    response: awayReport,
    handle: ({ pauses }, { requester, body }) =>
      pauses.proposeInAll(requester, Date.parse(body.until)),
  }),
];
