import { z } from 'zod';
import { routeNeeding } from '../../../http/route.js';
import type { Exports } from '../exports.js';
import { exportsQuery } from '../schemas/exports.js';

const route = routeNeeding<{ exports: Exports }>();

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
    scope: 'read',
    query: exportsQuery,
    response: z.string().describe('JSON lines: an Export on each.'),
    file: { type: 'application/x-ndjson', name: 'games.jsonl' },
    handle: ({ exports }, { viewer, query }) => exports.stream(viewer, query),
  }),
];
