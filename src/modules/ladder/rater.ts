import { ordinal, rating } from 'openskill';
import { itemAt } from '../../base/lists.js';
import type { Context } from '../../common/context.js';
import { DueWork } from '../../common/due-work.js';
import { inTransaction, type Queries } from '../../db/database.js';
import { dueIfAny } from '../../db/next-due.js';
import { placingList, ratedPlacings } from './placings.js';
import { appendToLedger, findLedgerOfGame, findSkills, lockLedger } from './queries/ratings.js';
import { findGamesToRate, takeResult, type ResultToRate } from './queries/results-to-rate.js';
import { skillsAfter } from './skill.js';

/** Moves finished games into the ledger. Every node runs one, and a lock lets one write at a time. */
export function createRater(context: Context): DueWork {
  const { database } = context;
  return new DueWork(context, {
    name: 'rate a game',
    // It is woken when a game ends, so this is only for what a crash left.
    everyMs: 10_000,
    nextDue: dueIfAny('results_to_rate'),
    idField: 'gameId',
    findDue: () => findGamesToRate(database.queries),
    handle: (gameId) =>
      inTransaction(database, async (queries) => {
        await lockLedger(queries);
        const result = await takeResult(queries, gameId);
        if (!result || (await findLedgerOfGame(queries, gameId)).length > 0) return;
        await appendToLedger(queries, await entriesFor(queries, result));
      }),
  });
}

async function entriesFor(queries: Queries, result: ResultToRate) {
  const { gameId, type, finishedAt } = result;
  const placings = placingList.parse(result.placings);
  const rated = ratedPlacings(placings);
  const playerIds = rated.map(({ playerId }) => playerId);
  const known = await findSkills(queries, type, playerIds);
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
