import { z } from 'zod';
import { typedNamesIn } from '../../../match/typed-text.js';
import {
  adminChanges,
  listFilters,
  ofTournament,
  tournamentList,
  tournamentSummary,
} from '../../tournaments/index.js';
import { forAdmins, route } from '../services.js';

export const tournamentRoutes = [
  route({
    ...forAdmins,
    method: 'GET',
    path: '/v1/admin/tournaments',
    operationId: 'listAllTournaments',
    summary: 'List all tournaments',
    description: 'Private ones too, newest first. Being an admin shows no more of one than this.',
    query: z.strictObject(listFilters),
    response: tournamentList,
    handle: ({ tournaments }, { viewer, query }) =>
      tournaments.forAdmins.list({ ...query, viewer }),
  }),
  route({
    ...forAdmins,
    method: 'PATCH',
    path: '/v1/admin/tournaments/:id',
    operationId: 'changeAnyTournament',
    summary: 'Rename a tournament, clear its card names, or hand it over',
    description:
      'Its games take the new names too, and its reports are closed once none of the text that they quote is left.',
    params: ofTournament,
    body: adminChanges,
    response: tournamentSummary,
    handle: (
      { tournaments, reports, log },
      { caller: { player }, params: { id: tournamentId }, body },
    ) =>
      tournaments.forAdmins.edit(player.id, tournamentId, body, async (queries, before, after) => {
        const { namedBy, optionsBy, settings } = before;
        const cardNames = typedNamesIn(after);
        await reports.closeOutdated(
          queries,
          { tournamentId },
          { name: after.settings.name, cardNames },
        );
        if (after.settings.name !== settings.name) {
          await log.record(queries, player.id, 'tournamentRenamed', {
            tournamentId,
            playerId: namedBy,
            detail: settings.name,
          });
        }
        if (cardNames.length < typedNamesIn(before).length) {
          await log.record(queries, player.id, 'cardNamesCleared', {
            tournamentId,
            playerId: optionsBy,
          });
        }
        if (after.organiserId !== before.organiserId) {
          await log.record(queries, player.id, 'tournamentHandedOver', {
            tournamentId,
            playerId: after.organiserId,
          });
        }
      }),
  }),
  route({
    ...forAdmins,
    method: 'POST',
    path: '/v1/admin/tournaments/:id/cancel',
    operationId: 'cancelAnyTournament',
    summary: 'Cancel any tournament',
    description: 'Rounds under way are played out, and no other begins.',
    params: ofTournament,
    response: tournamentSummary,
    refusals: ['wrong_status'],
    handle: ({ tournaments, log }, { requester, params: { id: tournamentId } }) =>
      tournaments.forAdmins.cancel(requester, tournamentId, (queries, { organiserId: playerId }) =>
        log.record(queries, requester.playerId, 'tournamentCancelled', { tournamentId, playerId }),
      ),
  }),
];
