import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Module } from '../module.js';
import { leaveLadder } from './departures.js';
import { MatchSeater } from './match-seater.js';
import { finishesRatedGame, resultsToRate } from './queries/results-to-rate.js';
import { extendTickets } from './queries/tickets.js';
import { Queue } from './queue.js';
import { createRater } from './rater.js';
import { Ratings } from './ratings.js';
import { ladderRoutes } from './routes.js';
import { Tickets } from './tickets.js';

export { rebuildRatings } from './queries/ratings.js';
export { ratingChangeList, ratingList, ticketList } from './schemas.js';
export { ladderRoutes };

export type Ladder = ReturnType<typeof createLadder>;

/** The matchmaking queue, and the ratings that games earn. */
export function createLadder(context: Context, accounts: Accounts, games: Games) {
  const seater = new MatchSeater(context, games.lobby);
  const queue = new Queue(context, games.caps, seater);
  const tickets = new Tickets(context, seater, queue);
  const rater = createRater(context);
  const ratings = new Ratings(context, accounts.players, games.reading);
  games.extendCommit(resultsToRate);
  games.commands.on('committed', (_game, change) => {
    if (finishesRatedGame(change)) context.background.wake(rater);
  });
  accounts.onDeparture(leaveLadder(context));
  context.uptime.onOutage(extendTickets);

  const module: Module = {
    routes: bindRoutes(ladderRoutes, { queue, tickets, ratings }),
    jobs: [
      seater.job,
      rater,
      { name: 'prune tickets', everyMs: 3600_000, run: () => tickets.prune() },
    ],
  };
  return { ...module, seater, rater, tickets, ratings };
}
