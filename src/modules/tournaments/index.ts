import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import type { Limits } from '../../http/limits.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Offered } from '../module.js';
import { TournamentCommands } from './commands.js';
import {
  endInvitations,
  eraseTypedText,
  leaveTournaments,
  returnToTournaments,
} from './departures.js';
import { Permissions } from './permissions.js';
import { pageOfEntries, type ListFilter } from './queries/listings.js';
import { resultsToCount } from './queries/results.js';
import { TournamentReading } from './reading.js';
import { commandRoutes } from './routes/commands.js';
import { readingRoutes } from './routes/reading.js';
import { TournamentRunner } from './runner.js';
import { tournamentSocket } from './socket.js';
import { TournamentStore } from './store.js';

export type { Announcement } from './announcements.js';
export { rebuildTournaments } from './queries/rebuild.js';
export {
  adminChanges,
  listFilters,
  ofTournament,
  standing,
  tournamentList,
  tournamentSocketMessages,
  tournamentSummary,
} from './schemas.js';
export type { TournamentSummaryView, TournamentView } from './view.js';
export { TournamentStore };

export const tournamentRoutes = [...readingRoutes, ...commandRoutes] as const;

export type Tournaments = Offered<typeof createTournaments>;

type GameCalls = Pick<
  Games,
  'arrange' | 'clearCardNames' | 'listAmong' | 'requireInvitable' | 'requireRoom' | 'roomLeft'
> &
  Pick<Games, 'leaveTournament' | 'retitle' | 'extendCommit' | 'extendSocket' | 'onFinished'>;

/** Leagues and Swiss tournaments: who is in them, the draw, their games and the standings. */
export function createTournaments(
  context: Context,
  store: TournamentStore,
  limits: Limits,
  accounts: Pick<
    Accounts,
    'players' | 'blocks' | 'onDeparture' | 'onReturn' | 'onErased' | 'onBlocked'
  >,
  games: GameCalls,
) {
  const runner = new TournamentRunner(context, store, limits, games);
  const reading = new TournamentReading(context, store, accounts.players);
  const permissions = new Permissions(context, limits, accounts, games);
  const commands = new TournamentCommands(context, store, runner, reading, permissions);
  games.extendCommit(resultsToCount);
  games.extendSocket(tournamentSocket(context.feed));
  accounts.onDeparture(leaveTournaments(context, runner));
  accounts.onReturn(returnToTournaments(context, runner));
  accounts.onErased(eraseTypedText(context, runner));
  accounts.onBlocked(endInvitations(context, runner));

  const needs = { commands, reading, games };
  return {
    routes: bindRoutes<typeof needs>(tournamentRoutes, needs),
    jobs: [runner.job],
    internals: { reading, runner },
    overview: reading.overview.bind(reading),
    typedText: reading.typedText.bind(reading),
    /** What only the `admin` module may do. */
    forAdmins: {
      list: (filter: Omit<ListFilter, 'scope'>) => reading.list({ ...filter, scope: 'all' }),
      edit: commands.editAsAdmin.bind(commands),
      cancel: commands.cancelAsAdmin.bind(commands),
    },
    onAnnounced: store.onAnnounced.add,
    personalData: (playerId: string) => ({
      tournaments: eachPage((page) => reading.list({ ...page, scope: 'stored', viewer: playerId })),
      tournamentEntries: eachPage((page) =>
        pageOfEntries(context.database.queries, playerId, page),
      ),
    }),
  };
}
