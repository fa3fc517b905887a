import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Offered } from '../module.js';
import { TournamentCommands } from './commands.js';
import { endInvitations, eraseTypedText, leaveTournaments } from './departures.js';
import { pageOfEntries } from './queries/listings.js';
import { resultsToCount } from './queries/results.js';
import { TournamentReading } from './reading.js';
import { commandRoutes } from './routes/commands.js';
import { readingRoutes } from './routes/reading.js';
import { TournamentRunner } from './runner.js';
import { tournamentSocket } from './socket.js';
import { TournamentStore } from './store.js';

export type { Announcement } from './announcements.js';
export { rebuildTournaments } from './queries/rebuild.js';
export { ofTournament, standing, tournamentSocketMessages, tournamentSummary } from './schemas.js';
export type { TournamentSummaryView, TournamentView } from './view.js';
export { TournamentStore };

export const tournamentRoutes = [...readingRoutes, ...commandRoutes] as const;

export type Tournaments = Offered<typeof createTournaments>;

type GameCalls = Pick<
  Games,
  'arrange' | 'eraseTextIn' | 'listAmong' | 'requireInvitable' | 'requireRoom' | 'roomLeft'
> &
  Pick<Games, 'extendCommit' | 'extendSocket' | 'onFinished'>;

/** Leagues and Swiss tournaments: who is in them, the draw, their games and the standings. */
export function createTournaments(
  context: Context,
  store: TournamentStore,
  accounts: Pick<Accounts, 'players' | 'blocks' | 'onDeparture' | 'onErased' | 'onBlocked'>,
  games: GameCalls,
) {
  const runner = new TournamentRunner(context, store, games);
  const reading = new TournamentReading(context, store, accounts.players);
  const commands = new TournamentCommands(context, store, runner, reading, accounts, games);
  games.extendCommit(resultsToCount);
  games.extendSocket(tournamentSocket(context.feed));
  accounts.onDeparture(leaveTournaments(context, runner));
  accounts.onErased(eraseTypedText(context, store, games));
  accounts.onBlocked(endInvitations(context, runner));

  const needs = { commands, reading, games };
  return {
    routes: bindRoutes<typeof needs>(tournamentRoutes, needs),
    jobs: [runner.job],
    internals: { reading, runner },
    overview: reading.overview.bind(reading),
    textSeenBy: reading.textSeenBy.bind(reading),
    onAnnounced: store.onAnnounced.add,
    personalData: (playerId: string) => ({
      tournaments: eachPage((page) => reading.list({ ...page, scope: 'stored', viewer: playerId })),
      tournamentEntries: eachPage((page) =>
        pageOfEntries(context.database.queries, playerId, page),
      ),
    }),
  };
}
