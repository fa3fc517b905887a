import type { Context } from '../../common/context.js';
import type { DepartureHandler } from '../accounts/index.js';
import { deleteRatings } from './queries/ratings.js';
import { deleteTicketsOf, updateTickets } from './queries/tickets.js';

/** Takes a suspended player out of the queue, and an erased one off the leaderboard too. */
export function leaveLadder({ database }: Context): DepartureHandler {
  return async (playerId, departure) => {
    await updateTickets(database.queries, { playerId, status: 'waiting' }, { status: 'left' });
    if (departure !== 'erased') return;
    await deleteTicketsOf(database.queries, playerId);
    await deleteRatings(database, playerId);
  };
}
