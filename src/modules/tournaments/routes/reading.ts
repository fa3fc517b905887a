import { z } from 'zod';
import { requireCaller } from '../../../http/access.js';
import { routeNeeding } from '../../../http/route.js';
import { paging, queryBoolean, queryNumber, seq, wait } from '../../../http/schemas.js';
import { listingFilters, summaryList, type Games } from '../../games/index.js';
import { standingsCsv } from '../csv.js';
import type { TournamentReading } from '../reading.js';
import {
  invite,
  listFilters,
  ofTournament,
  onlyRound,
  tournament,
  tournamentList,
} from '../schemas.js';

const route = routeNeeding<{ reading: TournamentReading; games: Pick<Games, 'listAmong'> }>();

const reading = { method: 'GET', tag: 'Tournaments', access: 'anyone', scope: 'read' } as const;

export const readingRoutes = [
  route({
    ...reading,
    path: '/v1/tournaments',
    operationId: 'listTournaments',
    summary: 'List tournaments',
    description: 'Public tournaments, or your own with `mine`. Newest first.',
    query: z.strictObject({
      mine: queryBoolean
        .optional()
        .describe('Those that I organise, play in or am invited to, private ones too.'),
      ...listFilters,
    }),
    response: tournamentList,
    handle: ({ reading }, { caller, viewer, query }) =>
      query.mine
        ? reading.list({ ...query, scope: 'mine', viewer: requireCaller(caller).player.id })
        : reading.list({ ...query, scope: 'public', viewer }),
  }),
  route({
    ...reading,
    path: '/v1/tournaments/:id',
    operationId: 'getTournament',
    summary: 'Read a tournament',
    description:
      'With its players, rounds and standings. A large one is a megabyte, so to follow it ask for one `round`. While it changes quickly, its readers are answered together, and may skip a `seq`.',
    params: ofTournament,
    query: z.strictObject({
      invite: invite.optional(),
      wait: wait('it is finished or cancelled'),
      after: queryNumber(seq).optional().describe('Wait instead until its `seq` is past this.'),
      round: onlyRound.optional(),
    }),
    response: tournament,
    handle: ({ reading }, { viewer, params, query, hold }) =>
      reading.get(params.id, viewer, query, hold(query.wait)),
  }),
  route({
    ...reading,
    path: '/v1/tournaments/:id/games',
    operationId: 'listTournamentGames',
    summary: "List a tournament's games",
    description: "Newest first. A private tournament's are for its organiser and players.",
    params: ofTournament,
    query: z.strictObject({ status: listingFilters.status, ...paging }),
    response: summaryList,
    handle: async ({ reading, games }, { viewer, params, query }) =>
      games.listAmong(await reading.gameIds(params.id, viewer, query.status), query, viewer),
  }),
  route({
    ...reading,
    path: '/v1/tournaments/:id/standings.csv',
    operationId: 'getTournamentStandings',
    summary: 'Download the standings',
    description:
      'A name that a spreadsheet would take for a formula, a number or a date is given a leading apostrophe.',
    params: ofTournament,
    query: z.strictObject({ invite: invite.optional() }),
    response: z.string(),
    file: { type: 'text/csv', name: 'standings.csv' },
    handle: async ({ reading }, { viewer, params, query }) =>
      standingsCsv(await reading.standings(params.id, viewer, query.invite)),
  }),
];
