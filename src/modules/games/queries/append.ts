import type { Change } from '../../../match/draft.js';
import { isMatchEvent } from '../../../match/events.js';
import { playersIn, type Match } from '../../../match/match.js';
import { isoTime } from '../../../match/view.js';
import { batched } from '../../../db/batcher.js';
import { PLAN_ONCE, type Database } from '../../../db/database.js';
import { isDuplicate } from '../../../db/errors.js';
import type { ChangeFeed } from '../../../db/change-feed.js';
import { Prisma } from '../../../db/generated/client.js';
import type { KeyRecord } from '../../../db/idempotency-keys.js';
import { noticesSql } from '../../notices/queries/outbox.js';
import { gameRow, relistSql, timeOrNull } from './projection.js';
import { resultsToRateSql } from '../../ladder/queries/results-to-rate.js';

const GAME_TOPIC = 'game';

/** All that one command stores. It commits whole or not at all. */
export interface Commit {
  /** The game that the command was decided on; null for a new one. */
  readonly before: Match | null;
  /** What the game's version becomes: one more than the version decided on, and 1 for a new game. */
  readonly version: number;
  readonly change: Change;
  readonly keys: readonly KeyRecord[];
}

/** `lostRace`: the game has another version by now. `duplicate`: the key or the rematch exists. */
export type Appended = 'committed' | 'lostRace' | 'duplicate';

export interface GameHint {
  readonly gameId: string;
  readonly version: number;
  readonly playerIds: readonly string[];
}

/** The write path. A rejection for which `isDatabaseUnavailable` holds may have committed all the same. */
export function appender(
  database: Database,
  feed: ChangeFeed,
): (commit: Commit) => Promise<Appended> {
  const append = batched<Commit, Appended>(async (commits) => {
    const [row] = await database.queries.$queryRaw<{ won: string[] }[]>(appendSql(commits, feed));
    const won = new Set(row?.won);
    return commits.map(({ change }) => (won.has(change.match.id) ? 'committed' : 'lostRace'));
  });

  return (commit) =>
    append(commit).catch((error: unknown) => {
      if (isDuplicate(error)) return 'duplicate';
      throw error;
    });
}

export function onGameHint(feed: ChangeFeed, handler: (hint: GameHint) => void): void {
  feed.onHint(GAME_TOPIC, (hint) => {
    const [gameId = '', version, ...playerIds] = hint.split(' ');
    handler({ gameId, version: Number(version), playerIds });
  });
}

/** One statement for any number of games, one commit each. Only the games in `won` get rows. */
function appendSql(commits: readonly Commit[], feed: ChangeFeed): Prisma.Sql {
  const relisted = commits
    .map(({ change }) => change)
    .filter(({ events }) => events.some(isMatchEvent));
  const parts = [
    winnersSql(commits),
    eventsSql(commits),
    keysSql(commits),
    relisted.length > 0 ? relistSql(relisted.map(({ match }) => match)) : null,
    noticesSql(commits),
    resultsToRateSql(commits),
  ].filter((part) => part !== null);
  const hints = commits.map(({ change: { match }, version }) =>
    [match.id, version, ...playersIn(match)].join(' '),
  );
  return Prisma.sql`${Prisma.raw(PLAN_ONCE)} WITH ${Prisma.join(parts)}
    SELECT ARRAY(SELECT id::text FROM won) AS won, ${feed.hintsSql(GAME_TOPIC, hints)} AS hints`;
}

/** The compare-and-swap. Rows are locked in id order, so two nodes' batches cannot deadlock. */
function winnersSql(commits: readonly Commit[]): Prisma.Sql {
  const ids = commits.map(({ change }) => change.match.id);
  const rows = JSON.stringify(commits.map(({ change, version }) => gameRow(change, version)));
  return Prisma.sql`
    wanted AS (SELECT * FROM json_populate_recordset(NULL::games, ${rows}::json)),
    locked AS (
      SELECT wanted.* FROM games JOIN wanted USING (id)
      WHERE games.id = ANY (${ids}::uuid[]) AND games.version = wanted.version - 1
      ORDER BY games.id FOR NO KEY UPDATE OF games
    ),
    swapped AS (
      UPDATE games
      SET version = locked.version, seq = locked.seq, waiting_on = locked.waiting_on,
          deadline = locked.deadline, due_at = locked.due_at, orders = locked.orders
      FROM locked WHERE games.id = locked.id
      RETURNING games.id
    ),
    created AS (
      INSERT INTO games SELECT * FROM wanted WHERE version = 1 ON CONFLICT DO NOTHING RETURNING id
    ),
    won AS (SELECT id FROM swapped UNION ALL SELECT id FROM created)`;
}

function eventsSql(commits: readonly Commit[]): Prisma.Sql {
  const rows = commits.flatMap(({ change }) =>
    change.events.map(({ seq, at, type, data, deadline }) => ({
      game_id: change.match.id,
      seq,
      at: isoTime(at),
      type,
      data,
      deadline: timeOrNull(deadline),
    })),
  );
  return Prisma.sql`
    logged AS (
      INSERT INTO events
      SELECT * FROM json_populate_recordset(NULL::events, ${JSON.stringify(rows)}::json)
      WHERE game_id IN (SELECT id FROM won)
    )`;
}

function keysSql(commits: readonly Commit[]): Prisma.Sql | null {
  const rows = commits.flatMap(({ change, keys }) =>
    keys.map((key) => ({ ...key, gameId: change.match.id })),
  );
  if (rows.length === 0) return null;
  return Prisma.sql`
    keyed AS (
      INSERT INTO idempotency_keys (player_id, key, fingerprint, outcome, created_at)
      SELECT "playerId", key, fingerprint, outcome, "createdAt"
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS keys (
        "gameId" uuid, "playerId" uuid, key text, fingerprint text, outcome json, "createdAt" timestamp
      )
      WHERE "gameId" IN (SELECT id FROM won)
    )`;
}
