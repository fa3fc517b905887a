import { z } from 'zod';
import { routeNeeding, type Call } from '../../http/route.js';
import { paging, pathId, wait } from '../../http/schemas.js';
import { ofPlayer } from '../accounts/index.js';
import { gameType, ofGame } from '../games/index.js';
import { pollOf } from './poll.js';
import type { Queue } from './queue.js';
import type { Ratings } from './ratings.js';
import {
  botFill,
  gameRatingChanges,
  kindFilter,
  newTicket,
  poolList,
  ratingChangeList,
  ratingList,
  ticket,
  ticketList,
} from './schemas.js';
import { PRESENT_SECONDS, QUEUE_TURN_SECONDS, TICKET_SECONDS, type Ticket } from './ticket-view.js';
import type { Tickets } from './tickets.js';

const route = routeNeeding<{ queue: Queue; tickets: Tickets; ratings: Ratings }>();

const myTicket = {
  tag: 'Ladder',
  access: 'player',
  scope: 'play',
  params: z.object({ id: pathId.describe("The ticket's id.") }),
  response: ticket,
} as const;

const publicRead = { method: 'GET', tag: 'Ladder', access: 'anyone', scope: 'read' } as const;

/** The player who completes a table is charged for its game. */
function metered({ limits, requester }: Call<'player'>, work: () => Promise<Ticket>) {
  return limits.meterNewGame(requester.playerId, work, ({ gameId }) => (gameId === null ? 0 : 1));
}

export const ladderRoutes = [
  route({
    method: 'POST',
    path: '/v1/queue',
    operationId: 'joinQueue',
    tag: 'Ladder',
    summary: 'Join the queue',
    description:
      `A rated game starts as soon as enough players wait, with ${QUEUE_TURN_SECONDS} seconds a ` +
      `turn. Keep reading the ticket: it expires ${TICKET_SECONDS} seconds after the last read. ` +
      'If you already wait for this type and seat count, you get that ticket.',
    access: 'player',
    scope: 'play',
    body: newTicket,
    status: 201,
    response: ticket,
    refusals: ['limit_reached'],
    handle: ({ queue }, call) =>
      metered(call, () => queue.join(call.caller, call.body, call.requester.key)),
  }),
  route({
    ...publicRead,
    path: '/v1/queue',
    operationId: 'listPools',
    summary: 'See how many are waiting',
    description: 'For every game type and seat count that can be queued for.',
    query: z.strictObject(paging),
    response: poolList,
    handle: ({ queue }, { query }) => queue.pools(query),
  }),
  route({
    ...myTicket,
    method: 'GET',
    path: '/v1/queue/:id',
    operationId: 'getTicket',
    summary: 'Read my ticket',
    description:
      'This renews it. Call again at once, with `wait`, for as long as it is `waiting`. After a `wait`, it is seated ' +
      `only within ${PRESENT_SECONDS} seconds of that call's start, so a wait ends early when a table needs you. ` +
      'If you hang up during a wait, it is not seated until you read it again.',
    query: z.strictObject({ wait: wait('it stops waiting, or a table needs it read again') }),
    handle: ({ tickets }, { requester, params, query, hold }) =>
      tickets.get(requester.playerId, params.id, pollOf(hold, query.wait)),
  }),
  route({
    ...myTicket,
    method: 'DELETE',
    path: '/v1/queue/:id',
    operationId: 'leaveQueue',
    summary: 'Leave the queue',
    description: 'Refused if the ticket was matched first. Leaving twice changes nothing.',
    refusals: ['wrong_status'],
    handle: ({ queue }, { requester, params }) => queue.leave(requester.playerId, params.id),
  }),
  route({
    ...myTicket,
    method: 'POST',
    path: '/v1/queue/:id/bots',
    operationId: 'fillWithBots',
    summary: 'Stop waiting, and fill the table with bots',
    description:
      'Starts an unrated game now, with any others who wait with `ratedOnly: false`. ' +
      'A ticket that was matched first comes back as it is.',
    body: botFill,
    refusals: ['wrong_status', 'limit_reached'],
    handle: ({ queue }, call) =>
      metered(call, () =>
        queue.fillWithBots(call.requester, call.params.id, call.body.level ?? 'steady'),
      ),
  }),
  route({
    method: 'GET',
    path: '/v1/me/tickets',
    operationId: 'listTickets',
    tag: 'Ladder',
    summary: 'List my tickets',
    description:
      'Newest first, from the last day. This renews those that are waiting. If none is, it ' +
      'answers at once.',
    access: 'player',
    scope: 'play',
    query: z.strictObject({
      wait: wait('one of them stops waiting, or a table needs it read again'),
      ...paging,
    }),
    response: ticketList,
    handle: ({ tickets }, { requester, query, hold }) =>
      tickets.list(requester.playerId, query, pollOf(hold, query.wait)),
  }),
  route({
    ...publicRead,
    path: '/v1/leaderboard',
    operationId: 'getLeaderboard',
    summary: 'Read a leaderboard',
    description:
      'Everyone who has finished a rated game of one type and is not suspended, best first.',
    query: z.strictObject({
      type: gameType.describe('Each type has its own.'),
      kind: kindFilter,
      ...paging,
    }),
    response: ratingList,
    handle: ({ ratings }, { query }) => ratings.leaderboard(query),
  }),
  route({
    ...publicRead,
    path: '/v1/players/:id/ratings',
    operationId: 'listRatings',
    summary: "Read a player's record",
    description:
      'One entry for each type in which they have finished a rated game, or none while they are suspended.',
    params: ofPlayer,
    query: z.strictObject({ kind: kindFilter, ...paging }),
    response: ratingList,
    handle: ({ ratings }, { params, query }) => ratings.of(params.id, query),
  }),
  route({
    ...publicRead,
    path: '/v1/players/:id/rating-changes',
    operationId: 'listRatingChanges',
    summary: "Read a player's rating history",
    description:
      'One entry for each rated game, newest first. Private games are listed only to the player.',
    params: ofPlayer,
    query: z.strictObject({
      type: gameType.optional().describe('Only games of this type.'),
      ...paging,
    }),
    response: ratingChangeList,
    handle: ({ ratings }, { params, viewer, query }) => ratings.historyOf(params.id, viewer, query),
  }),
  route({
    ...publicRead,
    path: '/v1/games/:id/rating-changes',
    operationId: 'getGameRatingChanges',
    summary: "Read a game's rating changes",
    description: 'Or why it has none. For anyone who may see the game.',
    params: ofGame,
    response: gameRatingChanges,
    handle: ({ ratings }, { params, viewer }) => ratings.ofGame(params.id, viewer),
  }),
];
