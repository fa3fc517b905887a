import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Offered } from '../module.js';
import { leaveLadder } from './departures.js';
import { LiveLobby } from './live-lobby.js';
import { MatchSeater } from './match-seater.js';
import { rebuildRatingsOf } from './queries/ratings.js';
import { resultsToRate } from './queries/results-to-rate.js';
import { extendTickets } from './queries/tickets.js';
import { Queue } from './queue.js';
import { createRater } from './rater.js';
import { Ratings } from './ratings.js';
import { ladderRoutes } from './routes.js';
import { Tickets } from './tickets.js';

export { lobbyMessage } from './lobby-message.js';
export { rebuildRatings } from './queries/ratings.js';
export { ratingChangeList, ratingList, ticketList } from './schemas.js';
export { ladderRoutes };

export type Ladder = Offered<typeof createLadder>;

/** The matchmaking queue, the live lobby, and the ratings that games earn. */
export function createLadder(
  context: Context,
  accounts: Pick<Accounts, 'players' | 'onDeparture' | 'onReturn'>,
  games: Pick<
    Games,
    | 'arrange'
    | 'requireRoom'
    | 'readIfVisible'
    | 'listOpenTables'
    | 'extendCommit'
    | 'extendSocket'
    | 'onFinished'
    | 'onOpenTablesChanged'
  >,
) {
  const seater = new MatchSeater(context, games);
  const queue = new Queue(context, games, seater);
  const tickets = new Tickets(context, seater, queue);
  const rater = createRater(context);
  const ratings = new Ratings(context, accounts.players, games);
  const lobby = new LiveLobby(context, games, queue);
  games.extendSocket({ onWatchLobby: (writer) => lobby.watch(writer) });
  games.extendCommit(resultsToRate);
  games.onFinished(({ terms }) => {
    if (terms.rated) context.background.wake(rater);
  });
  accounts.onDeparture(leaveLadder(context));
  accounts.onReturn((playerId) => rebuildRatingsOf(context.database, playerId));
  context.uptime.onOutage.add(extendTickets);

  return {
    routes: bindRoutes(ladderRoutes, { queue, tickets, ratings }),
    jobs: [
      seater.job,
      rater,
      { name: 'prune tickets', everyMs: 3600_000, run: () => tickets.prune() },
    ],
    internals: { seater, rater, tickets, lobby },
    personalData: (playerId: string) => ({
      tickets: eachPage((page) => tickets.stored(playerId, page)),
      ratings: eachPage((page) => ratings.of(playerId, page)),
      ratingChanges: eachPage((page) => ratings.historyOf(playerId, playerId, page)),
    }),
  };
}
