import { z } from 'zod';
import { paging } from '../../../http/schemas.js';
import { listingFilters, summaryList } from '../../games/index.js';
import { logEntryList, stats } from '../schemas.js';
import { route } from '../services.js';

const forAdmins = { method: 'GET', tag: 'Admin', access: 'admin', scope: 'account' } as const;

export const overviewRoutes = [
  route({
    ...forAdmins,
    path: '/v1/admin/stats',
    operationId: 'getStats',
    summary: 'Count members, games and failing notices',
    description: 'For the whole server, as of now, with its latest backup.',
    response: stats,
    handle: async ({ members, games, notices, reports, backups }) => ({
      ...(await members.count()),
      games: await games.countByStatus(),
      failingChannels: await notices.countFailing(),
      openReports: await reports.count(),
      backups: (await backups?.status()) ?? null,
    }),
  }),
  route({
    ...forAdmins,
    path: '/v1/admin/games',
    operationId: 'listAllGames',
    summary: 'List all games',
    description:
      'Private ones too, newest first. Being an admin shows no more of a game than this.',
    query: z.strictObject(listingFilters),
    response: summaryList,
    handle: ({ games }, { caller, query }) => games.listAll(query, caller.player.id),
  }),
  route({
    ...forAdmins,
    path: '/v1/admin/log',
    operationId: 'listAdminLog',
    summary: 'List what admins did',
    description: 'Newest first.',
    query: z.strictObject(paging),
    response: logEntryList,
    handle: ({ log }, { query }) => log.list(query),
  }),
  route({
    method: 'GET',
    path: '/v1/me/admin-log',
    operationId: 'listMyAdminLog',
    tag: 'Players',
    summary: 'List what admins did to my account',
    description:
      "Newest first. `signInCodeUsed` means that someone signed in as me with an admin's code.",
    access: 'player',
    scope: 'account',
    query: z.strictObject(paging),
    response: logEntryList,
    handle: ({ log }, { caller, query }) => log.list(query, { playerId: caller.player.id }),
  }),
];
