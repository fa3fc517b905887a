import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Module } from '../module.js';
import { leaveLadder } from './departures.js';
import { MatchSeater } from './match-seater.js';
import { resultsToRate } from './queries/results-to-rate.js';
import { extendTickets } from './queries/tickets.js';
import { Queue } from './queue.js';
import { Rater } from './rater.js';
import { Ratings } from './ratings.js';
import { ladderRoutes } from './routes.js';
import { Tickets } from './tickets.js';

export { rebuildRatings } from './queries/ratings.js';
export { ratingChangeList, ratingList, ticketList } from './schemas.js';
export { ladderRoutes };

export type Ladder = ReturnType<typeof createLadder>;

/** Games are seated and rated at once. Their jobs only find what a crash left behind. */
const CATCH_UP_EVERY_MS = 10_000;

/** The matchmaking queue, and the ratings that games earn. */
export function createLadder(context: Context, accounts: Accounts, games: Games) {
  const seater = new MatchSeater(context, games.lobby);
  const queue = new Queue(context, games.caps, seater);
  const tickets = new Tickets(context, seater, queue);
  const rater = new Rater(context, games.commands);
  const ratings = new Ratings(context, accounts.players, games.reading);
  games.extendCommit(resultsToRate);
  accounts.onDeparture(leaveLadder(context));
  context.uptime.onOutage(extendTickets);

  const module: Module = {
    routes: bindRoutes(ladderRoutes, { queue, tickets, ratings }),
    jobs: [
      { name: 'seat matched players', everyMs: CATCH_UP_EVERY_MS, run: () => seater.seatAll() },
      { name: 'rate games', everyMs: CATCH_UP_EVERY_MS, run: () => rater.run() },
      { name: 'prune tickets', everyMs: 3600_000, run: () => tickets.prune() },
    ],
  };
  return { ...module, seater, rater, tickets, ratings };
}
