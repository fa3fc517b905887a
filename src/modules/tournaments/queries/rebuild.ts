import { retryOnConflict } from '../../../common/version-check.js';
import { inTransaction, type Database } from '../../../db/database.js';
import { readListed } from '../../games/index.js';
import { resultOf, withResults, type TableResult } from '../lifecycle.js';
import { gameIdsOf, tablesOf } from '../tournament.js';
import { findTournament, saveTournament } from './tournaments.js';

const GAMES_AT_ONCE = 100;
const ANY_SIZE = 2 ** 31 - 1;

/** Copies each game's result again, and all that follows from them. Rebuild the games first. */
export async function rebuildTournaments(database: Database): Promise<void> {
  for (const { id } of await database.queries.tournament.findMany({ select: { id: true } })) {
    await retryOnConflict('tournament', () => rebuild(database, id));
  }
}

/** Null if a node changed it between the read and the write. */
async function rebuild(database: Database, id: string): Promise<true | null> {
  const stored = await findTournament(database.queries, id);
  if (!stored) return true;
  const results = new Map<string, TableResult>();
  for (const ids = gameIdsOf(tablesOf(stored)); ids.length > 0;) {
    const games = await readListed(database.queries, ids.splice(0, GAMES_AT_ONCE), ANY_SIZE);
    for (const { listing } of games) {
      const result = resultOf(listing);
      if (result) results.set(listing.id, result);
    }
  }
  const rebuilt = { ...withResults(stored, results), seq: stored.seq + 1 };
  return inTransaction(database, async (queries) => {
    if (!(await saveTournament(queries, null, rebuilt, 0))) return null;
    // A result that was missing may be all that its next round waits for.
    if (rebuilt.status === 'running') {
      await queries.tournament.update({ where: { id }, data: { dueAt: new Date(0) } });
    }
    return true;
  });
}
