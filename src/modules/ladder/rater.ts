import { ordinal, rating } from 'openskill';
import { itemAt } from '../../base/lists.js';
import type { Context } from '../../common/context.js';
import { inTransaction, type Queries } from '../../db/database.js';
import { DatabaseUnavailable } from '../../db/errors.js';
import type { Commands } from '../games/index.js';
import { placingList, ratedPlacings } from './placings.js';
import { appendToLedger, findSkills, isInLedger, lockLedger } from './queries/ratings.js';
import {
  findResultsToRate,
  finishesRatedGame,
  postponeResult,
  takeResult,
  type ResultToRate,
} from './queries/results-to-rate.js';
import { skillsAfter } from './skill.js';

const BACKOFF_MS = 3600_000;
const BATCH = 50;

/** Moves finished games into the ledger. Every node runs one, and a lock lets one write at a time. */
export class Rater {
  private running: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | undefined;

  constructor(
    private readonly context: Context,
    commands: Commands,
  ) {
    const { background } = context;
    commands.on('committed', (_game, change) => {
      if (finishesRatedGame(change)) background.run('rate games', () => this.run());
    });
  }

  /** Rates all that has finished by now. Concurrent calls share a pass, and so a connection. */
  run(): Promise<void> {
    this.next ??= this.running.then(() => {
      this.next = undefined;
      return this.rateAll();
    });
    this.running = this.next.catch(() => undefined);
    return this.next;
  }

  private async rateAll(): Promise<void> {
    const { database, clock, background } = this.context;
    let results: ResultToRate[];
    do {
      results = await findResultsToRate(database.queries, new Date(clock.now()), BATCH);
      for (const result of results) await this.rateAlone(result);
    } while (results.length === BATCH && !background.signal.aborted);
  }

  private async rateAlone(result: ResultToRate): Promise<void> {
    const { database, clock, log } = this.context;
    const { gameId } = result;
    try {
      await inTransaction(database, async (queries) => {
        await lockLedger(queries);
        if (!(await takeResult(queries, gameId)) || (await isInLedger(queries, gameId))) return;
        await appendToLedger(queries, await entriesFor(queries, result));
      });
    } catch (error) {
      if (error instanceof DatabaseUnavailable) throw error;
      log.error({ err: error, gameId }, 'Failed to rate a game');
      await postponeResult(database.queries, gameId, new Date(clock.now() + BACKOFF_MS));
    }
  }
}

async function entriesFor(queries: Queries, result: ResultToRate) {
  const { gameId, type, finishedAt } = result;
  const placings = placingList.parse(result.placings);
  const rated = ratedPlacings(placings);
  const known = await findSkills(
    queries,
    type,
    rated.map(({ playerId }) => playerId),
  );
  const contestants = rated.map(({ playerId, ratedRank, finishedByBot }) => ({
    skill: rating(known.find((skill) => skill.playerId === playerId)),
    rank: ratedRank,
    finishedByBot,
  }));

  return skillsAfter(contestants).map(({ mu, sigma }, place) => ({
    ...itemAt(rated, place),
    gameId,
    type,
    seats: placings.length,
    finishedAt,
    private: result.private,
    priorRating: ordinal(itemAt(contestants, place).skill),
    rating: ordinal({ mu, sigma }),
    mu,
    sigma,
  }));
}
