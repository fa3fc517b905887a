import { NIL } from 'uuid';
import { retryOnConflict } from '../../../common/version-check.js';
import { batched } from '../../../db/batcher.js';
import { inTransaction, type Database, type Queries } from '../../../db/database.js';
import { DatabaseUnavailable, messageOf } from '../../../db/errors.js';
import type { Progress } from '../../../db/progress.js';
import { NO_ORDERS, type Position } from '../../../match/match.js';
import { loadLog } from '../load-log.js';
import { gameRow, relistSql } from './projection.js';
import { logReaders } from './read-log.js';

/** Small, as moves in these games wait while they are rewritten. */
const GAMES_AT_ONCE = 50;

export interface Rebuilt {
  readonly games: number;
  /** Why each of these games was left as it was, by id. */
  readonly faults: ReadonlyMap<string, string>;
}

type Folded = Position & { readonly version: number };

/** Rewrites each game's rows from its log. Nodes may go on serving. */
export async function rebuildGames(database: Database, progress: Progress): Promise<Rebuilt> {
  const { queries } = database;
  const faults = new Map<string, string>();
  const rebuild = gameRebuilder(database);
  const tryToRebuild = (id: string) =>
    rebuild(id).catch((error: unknown) => {
      if (error instanceof DatabaseUnavailable) throw error;
      faults.set(id, messageOf(error));
    });
  const expected = await queries.game.count();
  let done = 0;
  progress(done, expected);

  let ids: string[] = [];
  while ((ids = await gamesAfter(queries, ids.at(-1) ?? NIL)).length > 0) {
    await addMissingRows(queries, ids);
    await Promise.all(ids.map(tryToRebuild));
    done += ids.length;
    progress(done, Math.max(done, expected));
  }
  // A game's invite may have been in another's damaged listing, which is mended by now.
  for (const id of [...faults.keys()]) {
    faults.delete(id);
    await tryToRebuild(id);
  }
  return { games: done - faults.size, faults };
}

/** Those in the log, and any that have a row but no log. */
async function gamesAfter(queries: Queries, after: string): Promise<string[]> {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    (SELECT DISTINCT game_id AS id FROM events WHERE game_id > ${after}::uuid
     ORDER BY 1 LIMIT ${GAMES_AT_ONCE})
    UNION (SELECT DISTINCT game_id FROM packed_logs WHERE game_id > ${after}::uuid
     ORDER BY 1 LIMIT ${GAMES_AT_ONCE})
    UNION (SELECT id FROM games WHERE id > ${after}::uuid ORDER BY 1 LIMIT ${GAMES_AT_ONCE})
    ORDER BY id LIMIT ${GAMES_AT_ONCE}`;
  return rows.map(({ id }) => id);
}

async function addMissingRows(queries: Queries, ids: readonly string[]): Promise<void> {
  await queries.$executeRaw`
    INSERT INTO games (id, version, seq, waiting_on, orders)
    SELECT game_id, max(seq), max(seq), '{}', ${JSON.stringify(NO_ORDERS)}::json
    FROM (SELECT game_id, seq FROM events UNION ALL SELECT game_id, last_seq FROM packed_logs) AS log
    WHERE game_id = ANY (ARRAY(
      SELECT unnest(${ids}::uuid[]) EXCEPT SELECT id FROM games WHERE id = ANY (${ids}::uuid[])
    ))
    GROUP BY game_id ON CONFLICT DO NOTHING`;
}

/** Games that are rebuilt together share statements. One that moves meanwhile is read again. */
function gameRebuilder(database: Database): (id: string) => Promise<unknown> {
  const { load } = logReaders(database.queries);
  const write = batched(async (games: Folded[]) => {
    const won = await rewrite(database, games);
    return games.map(({ match }) => won.includes(match.id) || null);
  });
  return (id) =>
    retryOnConflict('game', async () => {
      const loaded = await loadLog(load, id);
      if (!loaded) return true;
      const { orders, version } = loaded.tail;
      const game = { match: loaded.log.match, orders, version };
      // A log can fold and still lack what its rows need. That must throw here, not in the batch.
      gameRow(game, version);
      relistSql([game.match]);
      return write(game);
    });
}

/** Returns the games that were still at the version read. Their versions and standing orders stay. */
function rewrite(database: Database, games: readonly Folded[]): Promise<string[]> {
  const ids = games.map(({ match }) => match.id);
  const rows = JSON.stringify(games.map((game) => gameRow(game, game.version)));
  return inTransaction(database, async (queries) => {
    // Locked in id order, as the write path does, so the two cannot deadlock.
    const updated = await queries.$queryRaw<{ id: string }[]>`
      WITH locked AS (
        SELECT wanted.* FROM games
        JOIN json_populate_recordset(NULL::games, ${rows}::json) AS wanted USING (id, version)
        WHERE games.id = ANY (${ids}::uuid[]) ORDER BY games.id FOR NO KEY UPDATE OF games
      )
      UPDATE games
      SET seq = locked.seq, waiting_on = locked.waiting_on, deadline = locked.deadline,
          due_at = locked.due_at
      FROM locked WHERE games.id = locked.id
      RETURNING games.id`;
    const won = updated.map(({ id }) => id);
    // These are deleted first, as relisting updates only some columns. Seats are not: a
    // concurrent leave that waits on our lock would not see a re-inserted row, so not delete it.
    await queries.listing.deleteMany({ where: { gameId: { in: won } } });
    await queries.invitation.deleteMany({ where: { gameId: { in: won } } });
    await queries.$executeRaw`
      WITH won AS (SELECT unnest(${won}::uuid[]) AS id),
      ${relistSql(games.map(({ match }) => match))} SELECT 1`;
    return won;
  });
}
