import type { Context } from '../../common/context.js';
import type { DepartureHandler } from '../accounts/index.js';
import { deleteRatings } from './queries/ratings.js';
import { deleteTicketsOf, updateTickets } from './queries/tickets.js';
import { POOLS_TOPIC } from './queue.js';

/** Takes a suspended player out of the queue, and an erased one off the leaderboard too. */
export function leaveLadder({ database, feed }: Context): DepartureHandler {
  return async (playerId, departure) => {
    await feed.transaction(database, async (queries, announce) => {
      await updateTickets(queries, { playerId, status: 'waiting' }, { status: 'left' });
      await announce(queries, POOLS_TOPIC, ['']);
    });
    if (departure !== 'erased') return;
    await deleteTicketsOf(database.queries, playerId);
    await deleteRatings(database, playerId);
  };
}
