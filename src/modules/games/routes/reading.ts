import { z } from 'zod';
import { seat } from '../../../engine/schemas.js';
import { routeNeeding } from '../../../http/route.js';
import { paging, queryBoolean, queryNumber, seq, wait } from '../../../http/schemas.js';
import type { Reading } from '../reading.js';
import { eventList, gameExport } from '../schemas/events.js';
import { game, gameList, ofGame } from '../schemas/games.js';

const route = routeNeeding<{ reading: Reading }>();

const gameRead = {
  method: 'GET',
  tag: 'Play',
  access: 'anyone',
  scope: 'read',
  params: ofGame,
  refusals: ['wrong_status'],
} as const;

const asSeat = (shown: string) =>
  queryNumber(seat).optional().describe(`Only once the game is over: ${shown}.`);

export const readingRoutes = [
  route({
    method: 'GET',
    path: '/v1/me/turns',
    operationId: 'listTurns',
    tag: 'Play',
    summary: 'List the games that wait on me',
    description:
      'The nearest deadline first. With `wait`, this is all the polling that a bot needs.',
    access: 'player',
    scope: 'read',
    query: z.strictObject({ wait: wait('there is one'), ...paging }),
    response: gameList,
    handle: ({ reading }, { caller, query, hold }) =>
      reading.turns(caller.player.id, query, hold(query.wait)),
  }),
  route({
    ...gameRead,
    path: '/v1/games/:id',
    operationId: 'getGame',
    summary: 'Read a game',
    description: 'As you may see it. Without a seat you are a spectator.',
    query: z
      .strictObject({
        atSeq: queryNumber(seq.min(1))
          .optional()
          .describe(
            "The game as you saw it after this event: that moment's secrets, and no prompt.",
          ),
        seat: asSeat('as this seat saw it, with the prompt that it had at `atSeq`'),
        text: queryBoolean.optional().describe('Add `text`: the Game in English.'),
        wait: wait('the game waits on you or is over'),
      })
      .refine((query) => (query.atSeq ?? query.seat) === undefined || query.wait === undefined, {
        path: ['wait'],
        error: 'cannot go with atSeq or seat, as the past does not change',
      }),
    response: game,
    handle: ({ reading }, { viewer, params, query, hold }) =>
      (query.atSeq ?? query.seat) === undefined
        ? reading.game(params.id, viewer, query, hold(query.wait))
        : reading.pastGame(params.id, viewer, query),
  }),
  route({
    ...gameRead,
    path: '/v1/games/:id/events',
    operationId: 'listEvents',
    summary: "List a game's events",
    description: 'In order. Once the game is over, their secret fields are shown too.',
    query: z.strictObject({
      after: queryNumber(seq).optional().describe('Only the events past this seq.'),
      seat: asSeat('as this seat saw them while it was played'),
      text: queryBoolean.optional().describe('Add `text`, a sentence, to each event.'),
      wait: wait('there is one, or the game is over'),
      ...paging,
    }),
    response: eventList,
    handle: ({ reading }, { viewer, params, query, hold }) =>
      reading.events(params.id, viewer, query, hold(query.wait)),
  }),
  route({
    ...gameRead,
    path: '/v1/games/:id/export',
    operationId: 'exportGame',
    summary: 'Export a game that is over',
    description: 'One document with the seed and every event, for `outcry verify`.',
    response: gameExport,
    handle: ({ reading }, { viewer, params }) => reading.export(params.id, viewer),
  }),
];
