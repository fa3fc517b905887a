import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Module } from '../module.js';
import { TournamentCommands } from './commands.js';
import { endInvitations, eraseTypedText, leaveTournaments } from './departures.js';
import { countOrganisedGames } from './queries/counts.js';
import { resultsToCount } from './queries/results.js';
import { TournamentReading } from './reading.js';
import { commandRoutes } from './routes/commands.js';
import { readingRoutes } from './routes/reading.js';
import { TournamentRunner } from './runner.js';
import { tournamentSocket } from './socket.js';
import { TournamentStore, type AnnouncementHandler } from './store.js';

export type { Announcement } from './announcements.js';
export { rebuildTournaments } from './queries/rebuild.js';
export { standing, tournamentSocketMessages, tournamentSummary } from './schemas.js';
export type { TournamentSummary, TournamentView } from './view.js';
export type { TournamentReading };

export const tournamentRoutes = [...readingRoutes, ...commandRoutes] as const;

export type Tournaments = ReturnType<typeof createTournaments>;

/** Leagues and Swiss tournaments: who is in them, the draw, their games and the standings. */
export function createTournaments(context: Context, accounts: Accounts, games: Games) {
  const store = new TournamentStore(context);
  const runner = new TournamentRunner(context, store, games);
  const commands = new TournamentCommands(context, store, runner, accounts, games);
  const reading = new TournamentReading(context, store, accounts.players);
  games.extendCommit(resultsToCount);
  games.extendSocket(tournamentSocket(context.feed));
  games.hostTournaments({
    mayWatch: (id, playerId) => reading.mayWatch(id, playerId),
    countOrganised: (playerId) => countOrganisedGames(context.database.queries, playerId),
  });
  accounts.onDeparture(leaveTournaments(context, runner));
  accounts.onDeparture(eraseTypedText(context, store, games));
  accounts.blocks.onAdded(endInvitations(context, runner));

  const needs = { commands, reading, listings: games.listings };
  const module: Module = {
    routes: bindRoutes<typeof needs>(tournamentRoutes, needs),
    jobs: [runner.job],
  };
  return {
    ...module,
    reading,
    runner,
    onAnnounced: (handler: AnnouncementHandler) => store.onAnnounced(handler),
  };
}
