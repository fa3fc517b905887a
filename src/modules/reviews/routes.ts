import { z } from 'zod';
import { seat } from '../../engine/schemas.js';
import { routeNeeding } from '../../http/route.js';
import { queryNumber, wait } from '../../http/schemas.js';
import { ofGame } from '../games/index.js';
import { DEFAULT_WAIT_SECONDS } from './limits.js';
import type { Reviews } from './reviews.js';
import { review } from './schemas.js';

const route = routeNeeding<{ reviews: Reviews }>();

export const reviewRoutes = [
  route({
    method: 'GET',
    path: '/v1/games/:id/review',
    operationId: 'getReview',
    tag: 'Play',
    summary: 'Review a finished game',
    description:
      "Each decision, judged from what its seat could see: the best move that `expert`'s search " +
      "found, and what the difference cost. Also each seat's chance of winning along the game. " +
      'The first request starts the work, and the result is kept.',
    access: 'anyone',
    scope: 'read',
    params: ofGame,
    query: z.strictObject({
      seat: queryNumber(seat)
        .optional()
        .describe("Only this seat's decisions. The rest is the same."),
      wait: wait(`the review is ready (${DEFAULT_WAIT_SECONDS} by default)`),
    }),
    response: review,
    refusals: ['wrong_status'],
    handle: ({ reviews }, { viewer, holder, params, query, hold }) =>
      reviews.read(params.id, {
        viewer,
        asker: holder,
        seat: query.seat,
        until: hold(query.wait ?? DEFAULT_WAIT_SECONDS),
      }),
  }),
];
