import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../common/context.js';
import { DueWork, tryEach } from '../../common/due-work.js';
import { dueIfAny, earliestDueIn, eitherDue } from '../../db/next-due.js';
import type { Limits } from '../../http/limits.js';
import { optionsHoldTypedText, typedNamesIn } from '../../match/typed-text.js';
import { newGameCost, type Games } from '../games/index.js';
import { withdrawNoShows } from './entries.js';
import { drawOrFinish, isDrawDue, withResults, withTables } from './lifecycle.js';
import { TOURNAMENT_GAME_RATE } from './limits.js';
import { deleteResults, findDue, findResults } from './queries/results.js';
import { gamesHeldBy, gamesToCreate, schedule, seatsToVacate } from './schedule.js';
import type { Alongside, Decide, TournamentStore } from './store.js';
import { keepTime } from './timetable.js';
import { entryOf, gameIdsOf, tablesOf, type Table, type Tournament } from './tournament.js';

/** Few, because these commits are batched with players' moves, and would delay them. */
const COMMITS_AT_ONCE = 16;

/**
 * Moves tournaments on: at once when a game ends on this node, and as a job for what a crash left.
 * Every step may be repeated, on any node. A result is stored under its game, and a game under the id
 * that its table already has, so each takes effect once.
 */
export class TournamentRunner {
  readonly job: DueWork;

  constructor(
    private readonly context: Context,
    private readonly store: TournamentStore,
    private readonly limits: Limits,
    private readonly games: Pick<
      Games,
      'arrange' | 'clearCardNames' | 'leaveTournament' | 'retitle' | 'roomLeft' | 'onFinished'
    >,
  ) {
    this.job = new DueWork(context, {
      name: 'run a tournament',
      everyMs: 2000,
      nextDue: eitherDue(earliestDueIn('tournaments'), dueIfAny('results_to_count')),
      idField: 'tournamentId',
      findDue: (now) => findDue(context.database.queries, now),
      handle: (id) => this.countResults(id),
    });
    games.onFinished(({ terms }) => {
      if (terms.tournament) this.job.wake(terms.tournament.id);
    });
  }

  /** Stores a change with all that follows from it, and then does what it calls for in the games. */
  async change(id: string, decide: Decide, alongside?: Alongside): Promise<Tournament> {
    const decideAndAdvance: Decide = async (before, now) => {
      const timed = keepTime(await decide(before, now), now);
      if (timed.startedAt === null) return timed;
      const decided = markIfTextDiffers(timed, before);
      // A change of players is stored first, and redrawn after: a slow draw could lose every version check.
      if (decided.entries !== before.entries && isDrawDue(decided)) return decided;
      const drawn = await drawOrFinish(decided, now);
      return schedule(drawn, await this.gamesAllowed(before, drawn.organiserId), now);
    };
    const tournament = await this.store.change(id, decideAndAdvance, alongside);
    if (isDrawDue(tournament)) return this.change(id, (stored) => stored);
    return this.rewriteGames(await this.vacateSeats(await this.createGames(tournament)));
  }

  /** It also does whatever else is due, as any change does. */
  private async countResults(id: string): Promise<void> {
    const { queries } = this.context.database;
    const results = await findResults(queries, id);
    await this.change(id, (tournament) => withdrawNoShows(withResults(tournament, results)));
    if (results.size > 0) await deleteResults(queries, id, [...results.keys()]);
  }

  /** What it holds of its organiser's caps, and what is left of them. */
  private async gamesAllowed(stored: Tournament, organiserId: string) {
    const left = await this.games.roomLeft(organiserId);
    const held =
      organiserId === stored.organiserId ? gamesHeldBy(stored) : { open: 0, botsOnly: 0 };
    const isSpent = this.limits.isSpent(TOURNAMENT_GAME_RATE, organiserId);
    return { open: isSpent ? 0 : held.open + left.open, botsOnly: held.botsOnly + left.botsOnly };
  }

  private async createGames(tournament: Tournament): Promise<Tournament> {
    const wanted = gamesToCreate(tournament);
    if (wanted.length === 0) return tournament;
    const ids = new Set<Table['gameId']>(wanted.map(({ gameId }) => gameId));
    const { id, organiserId, type, options, visibility, settings } = tournament;
    // As in `gamesHeldBy`, a game in which the organiser sits is their own.
    const charged = wanted.filter(({ playerIds }) => !playerIds.includes(organiserId));
    this.limits.charge(TOURNAMENT_GAME_RATE, organiserId, charged.length * newGameCost(options));
    while (wanted.length > 0) {
      const creating = wanted.splice(0, COMMITS_AT_ONCE).map(({ gameId, playerIds, round }) =>
        this.games.arrange({
          ...settings,
          id: gameId,
          type,
          options,
          visibility,
          tournament: { id, round, organiserId },
          entrants: playerIds.map((playerId) => ({
            playerId,
            level: entryOf(tournament, playerId)?.level ?? null,
          })),
        }),
      );
      await Promise.all(creating);
    }
    const mark = (table: Table): Table =>
      ids.has(table.gameId) && !table.created ? { ...table, created: true } : table;
    return this.store.change(id, (latest) =>
      markIfTextDiffers(withTables(latest, mark), tournament),
    );
  }

  private async vacateSeats(tournament: Tournament): Promise<Tournament> {
    const seats = seatsToVacate(tournament);
    if (seats.length === 0) return tournament;
    await tryEach(
      seats,
      ({ gameId, playerId }) => this.games.leaveTournament(gameId, playerId),
      COMMITS_AT_ONCE,
    );
    const done = new Set(seats.map(({ gameId, playerId }) => `${gameId} ${playerId}`));
    const mark = (table: Table): Table => {
      if (!table.leaving) return table;
      const leaving = table.leaving.filter(
        (playerId) => !done.has(`${table.gameId ?? ''} ${playerId}`),
      );
      return { ...table, leaving: leaving.length > 0 ? leaving : undefined };
    };
    return this.store.change(tournament.id, (latest) => withTables(latest, mark));
  }

  private async rewriteGames(tournament: Tournament): Promise<Tournament> {
    if (!tournament.textChanged) return tournament;
    const gameIds = gameIdsOf(tablesOf(tournament));
    await this.games.retitle(gameIds, tournament.settings.name);
    // Clearing leaves names such as "Set 1", which the standard options do not have.
    const wasCleared = optionsHoldTypedText(tournament) && typedNamesIn(tournament).length === 0;
    if (wasCleared) await this.games.clearCardNames(gameIds);
    return this.store.change(tournament.id, (latest) =>
      markIfTextDiffers({ ...latest, textChanged: false }, tournament),
    );
  }
}

/** `copied` is the version whose text its games were given. */
function markIfTextDiffers(tournament: Tournament, copied: Tournament): Tournament {
  const hasSameCards =
    tournament.options === copied.options ||
    isDeepStrictEqual(typedNamesIn(tournament), typedNamesIn(copied));
  const isSame = hasSameCards && tournament.settings.name === copied.settings.name;
  return isSame ? tournament : { ...tournament, textChanged: true };
}
