import { randomInt } from 'node:crypto';
import type { Context } from '../../common/context.js';
import { DueWork } from '../../common/due-work.js';
import type { KeyedRequest } from '../../common/idempotency.js';
import { drawsFrom } from '../../engine/chance.js';
import type { Games } from '../games/index.js';
import {
  cancelled,
  drawOrFinish,
  expiryOf,
  isDrawDue,
  withResults,
  withTables,
} from './lifecycle.js';
import { deleteResults, findDue, findResults } from './queries/results.js';
import { gamesHeldBy, gamesToCreate, schedule } from './schedule.js';
import type { Decide, TournamentStore } from './store.js';
import { entryOf, type Table, type Tournament } from './tournament.js';

/** Few, because these commits are batched with players' moves, and would delay them. */
const GAMES_CREATED_AT_ONCE = 16;
const DRAWS = drawsFrom(() => randomInt(2 ** 32));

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
    private readonly games: Pick<Games, 'arrange' | 'roomLeft' | 'onFinished'>,
  ) {
    this.job = new DueWork(context, {
      name: 'run a tournament',
      everyMs: 2000,
      idField: 'tournamentId',
      findDue: (now) => findDue(context.database.queries, now),
      handle: (id) => this.countResults(id),
    });
    games.onFinished(({ terms }) => {
      if (terms.tournament) this.job.wake(terms.tournament.id);
    });
  }

  /** Stores a change with all that follows from it, and then creates any games that it calls for. */
  async change(id: string, decide: Decide, request?: KeyedRequest | null): Promise<Tournament> {
    const decideAndAdvance: Decide = async (before, now) => {
      const decided = await decide(before, now);
      if ((expiryOf(decided) ?? Infinity) <= now) return cancelled(decided, now);
      if (decided.startedAt === null) return decided;
      // A withdrawal is stored first, and redrawn after: a slow draw could lose every version check.
      if (decided.entries !== before.entries && isDrawDue(decided)) return decided;
      const drawn = await drawOrFinish(decided, DRAWS, now);
      return schedule(drawn, await this.gamesAllowed(before), now);
    };
    const tournament = await this.store.change(id, decideAndAdvance, request);
    if (isDrawDue(tournament)) return this.change(id, (stored) => stored);
    return this.createGames(tournament);
  }

  /** It also does whatever else is due, as any change does. */
  private async countResults(id: string): Promise<void> {
    const { queries } = this.context.database;
    const results = await findResults(queries, id);
    await this.change(id, (tournament) => withResults(tournament, results));
    if (results.size > 0) await deleteResults(queries, id, [...results.keys()]);
  }

  /** What it holds of its organiser's caps, and what is left of them. */
  private async gamesAllowed(stored: Tournament) {
    const left = await this.games.roomLeft(stored.organiserId);
    const held = gamesHeldBy(stored);
    return { open: held.open + left.open, botsOnly: held.botsOnly + left.botsOnly };
  }

  private async createGames(tournament: Tournament): Promise<Tournament> {
    const wanted = gamesToCreate(tournament);
    if (wanted.length === 0) return tournament;
    const ids = new Set<Table['gameId']>(wanted.map(({ gameId }) => gameId));
    const { id, organiserId, type, options, visibility, settings } = tournament;
    while (wanted.length > 0) {
      const creating = wanted.splice(0, GAMES_CREATED_AT_ONCE).map(({ gameId, playerIds, round }) =>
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
    return this.store.change(id, (latest) => withTables(latest, mark));
  }
}
