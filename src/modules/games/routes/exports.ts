import { z } from 'zod';
import { routeNeeding } from '../../../http/route.js';
import { pathId, queryBoolean, queryNumber } from '../../../http/schemas.js';
import type { Exports } from '../exports.js';
import { listingFilters } from './listings.js';

const route = routeNeeding<{ exports: Exports }>();

const SINCE = 'must be a date, or a time such as 2026-01-31T18:00:00Z, with any "+" sent as %2B';

export const exportRoutes = [
  route({
    method: 'GET',
    path: '/v1/exports',
    operationId: 'streamExports',
    tag: 'Play',
    summary: 'Download many finished games',
    description:
      'Public games, your own, and those of private tournaments that you may see, in the order ' +
      'in which they finished. If it cannot be completed, the connection is cut.',
    access: 'anyone',
    query: z.strictObject({
      type: listingFilters.type,
      player: pathId.optional().describe('Only the games of the player with this id.'),
      since: z
        .union([z.iso.datetime({ offset: true }), z.iso.date()], SINCE)
        .optional()
        .describe('Only games that ended at this time or later. A date means its start, in UTC.'),
      rated: queryBoolean.optional().describe('Only rated games, or only the others.'),
      tournament: pathId.optional().describe('Only the games of the tournament with this id.'),
      after: pathId
        .optional()
        .describe('To resume, or to get only what is new: `game.id` in the last whole line.'),
      limit: queryNumber(z.int().min(1)).optional().describe('The most games. By default, all.'),
    }),
    response: z.string().describe('JSON lines: an Export on each.'),
    file: { type: 'application/x-ndjson', name: 'games.jsonl' },
    handle: ({ exports }, { viewer, query }) => exports.stream(viewer, query),
  }),
];
