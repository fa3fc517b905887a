import type { Context } from '../../common/context.js';
import type { DepartureHandler } from '../accounts/index.js';
import { rebuildRatingsOf } from './queries/ratings.js';
import { deleteTicketsOf, updateTickets } from './queries/tickets.js';
import { POOLS_TOPIC } from './queue.js';

/** Takes a suspended or erased player out of the queue, and off the leaderboard. */
export function leaveLadder({ database, feed }: Context): DepartureHandler {
  return async (playerId, departure) => {
    await feed.transaction(database, async (queries, announce) => {
      await updateTickets(queries, { playerId, status: 'waiting' }, { status: 'left' });
      await announce(queries, POOLS_TOPIC, ['']);
    });
    await rebuildRatingsOf(database, playerId);
    if (departure === 'erased') await deleteTicketsOf(database.queries, playerId);
  };
}
