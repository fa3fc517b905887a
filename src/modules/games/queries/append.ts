import { batched } from '../../../db/batcher.js';
import type { ChangeFeed } from '../../../db/change-feed.js';
import { PLAN_ONCE, URGENT, type Database } from '../../../db/database.js';
import { UniqueViolation } from '../../../db/errors.js';
import { Prisma } from '../../../db/generated/client.js';
import { rowsWith } from '../../../db/rows.js';
import { isMatchEvent } from '../../../match/events.js';
import { inviteesOf, playersAndHost, playersToTell } from '../../../match/match.js';
import { isoTime, timeOrNull } from '../../../match/view.js';
import type { Commit, ExtensionSql } from './commit-extension.js';
import { changesOpenTables, gameRow, relistSql } from './projection.js';

export const GAME_TOPIC = 'game';
export const OPEN_TABLES_TOPIC = 'tables';
/** In a hint, in place of the players. */
const SECRET = 'secret';

const gameRows = rowsWith<ReturnType<typeof gameRow>>({
  id: 'uuid',
  version: 'int',
  seq: 'int',
  waiting_on: 'int[]',
  deadline: 'timestamp',
  due_at: 'timestamp',
  orders: 'json',
});
const eventRows = rowsWith({
  game_id: 'uuid',
  seq: 'int',
  at: 'timestamp',
  type: 'text',
  data: 'json',
  deadline: 'timestamp',
});
const keyRows = rowsWith({
  game_id: 'uuid',
  player_id: 'uuid',
  key: 'text',
  fingerprint: 'text',
  outcome: 'json',
  created_at: 'timestamp',
});

const NONE_RETRIED = Prisma.sql`retried AS (SELECT NULL::uuid AS id WHERE false)`;
const INSERT_KEYS = Prisma.sql`
  keyed AS (
    INSERT INTO idempotency_keys (player_id, key, fingerprint, outcome, created_at)
    SELECT player_id, key, fingerprint, outcome, created_at FROM sent_keys
    WHERE game_id IN (SELECT id FROM won)
  )`;

/** `lostRace`: the game has another version by now. `duplicate`: the key or the rematch exists. */
export type Appended = 'committed' | 'lostRace' | 'duplicate';

export interface GameHint {
  readonly gameId: string;
  readonly version: number;
  /** It added no event, as with a standing order, so no other player may learn of it. */
  readonly isSecret: boolean;
  readonly playerIds: readonly string[];
}

/** If it rejects with anything but a StatementError, it may have committed all the same. */
export type Append = (commit: Commit) => Promise<Appended>;

/** Commits of different games that arrive together share one statement. */
export function appender(
  database: Database,
  feed: ChangeFeed,
  extensions: readonly ExtensionSql[] = [],
): Append {
  const append = batched<Commit, Appended>(async (commits) => {
    const [{ won, retried }] = await database.queries.$queryRaw<
      [{ won: string[]; retried: string[] }]
    >(appendSql(commits, feed, extensions));
    const committed = new Set(won);
    return commits.map(({ change: { match } }) => {
      if (committed.has(match.id)) return 'committed';
      return retried.includes(match.id) ? 'duplicate' : 'lostRace';
    });
  });

  return (commit) =>
    append(commit).catch((error: unknown) => {
      if (error instanceof UniqueViolation) return 'duplicate';
      throw error;
    });
}

export function onGameHint(feed: ChangeFeed, handler: (hint: GameHint) => void): void {
  feed.onHint(GAME_TOPIC, (hint) => {
    const [gameId = '', version, ...rest] = hint.split(' ');
    const isSecret = rest[0] === SECRET;
    handler({ gameId, version: Number(version), isSecret, playerIds: isSecret ? [] : rest });
  });
}

/** A game's creation and its start name everyone, as some may not have heard of it yet. */
export function hintOf({ change, version }: Pick<Commit, 'change' | 'version'>): GameHint {
  const { match, events } = change;
  const opens = events.some(({ type }) => type === 'gameCreated' || type === 'gameStarted');
  const playerIds = opens ? [...playersAndHost(match), ...inviteesOf(match)] : playersToTell(match);
  return { gameId: match.id, version, isSecret: events.length === 0, playerIds };
}

/** One commit for each of any number of games. Only `won`, those that pass the version check, get rows. */
function appendSql(
  commits: readonly Commit[],
  feed: ChangeFeed,
  extensions: readonly ExtensionSql[],
): Prisma.Sql {
  const relisted = commits
    .map(({ change }) => change)
    .filter(({ events }) => events.some(isMatchEvent));
  const hasKeys = commits.some(({ keys }) => keys.length > 0);
  const parts = [
    hasKeys ? retriedSql(commits) : NONE_RETRIED,
    winnersSql(commits),
    eventsSql(commits),
    hasKeys ? INSERT_KEYS : null,
    relisted.length > 0 ? relistSql(relisted.map(({ match }) => match)) : null,
    ...extensions.map((sqlFor) => sqlFor(commits)),
  ].filter((part) => part !== null);
  const hints = commits
    .map(hintOf)
    .map(({ gameId, version, isSecret, playerIds }) =>
      [gameId, version, ...(isSecret ? [SECRET] : playerIds)].join(' '),
    );
  // With no sender, so that this node hears it too if the commit's answer is lost.
  const tablesHint = relisted.some(changesOpenTables)
    ? Prisma.sql`, ${feed.hintsSql(OPEN_TABLES_TOPIC, [''], '')} AS tables`
    : Prisma.empty;
  return Prisma.sql`${Prisma.raw(PLAN_ONCE + URGENT)} WITH ${Prisma.join(parts)}
    SELECT ARRAY(SELECT id::text FROM won) AS won, ARRAY(SELECT id::text FROM retried) AS retried,
      ${feed.hintsSql(GAME_TOPIC, hints)} AS hints${tablesHint}`;
}

/** Finds the games whose key is stored already, as inserting it would undo the whole statement. */
function retriedSql(commits: readonly Commit[]): Prisma.Sql {
  const rows = commits.flatMap(({ change, keys }) =>
    keys.map(({ playerId, key, fingerprint, outcome, createdAt }) => ({
      game_id: change.match.id,
      player_id: playerId,
      key,
      fingerprint,
      outcome,
      created_at: isoTime(createdAt.getTime()),
    })),
  );
  // OFFSET 0 keeps this to one index look-up for each key, where a join might scan the table.
  return Prisma.sql`
    sent_keys AS ${keyRows(rows)},
    retried AS (
      SELECT game_id AS id FROM sent_keys, LATERAL (
        SELECT FROM idempotency_keys
        WHERE player_id = sent_keys.player_id AND key = sent_keys.key OFFSET 0
      ) AS stored
    )`;
}

/** The compare-and-swap. Rows are locked in id order, so two nodes' batches cannot deadlock. */
function winnersSql(commits: readonly Commit[]): Prisma.Sql {
  const rows = commits.map(({ change, version }) => gameRow(change, version));
  return Prisma.sql`
    wanted AS (SELECT * FROM ${gameRows(rows)} AS game WHERE id NOT IN (SELECT id FROM retried)),
    locked AS (
      SELECT wanted.* FROM games JOIN wanted USING (id)
      WHERE games.id = ANY (ARRAY(SELECT id FROM wanted)) AND games.version = wanted.version - 1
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
      INSERT INTO games (id, version, seq, waiting_on, deadline, due_at, orders)
      SELECT id, version, seq, waiting_on, deadline, due_at, orders FROM wanted WHERE version = 1
      ON CONFLICT DO NOTHING RETURNING id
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
      INSERT INTO events (game_id, seq, at, type, data, deadline)
      SELECT game_id, seq, at, type, data, deadline FROM ${eventRows(rows)} AS event
      WHERE game_id IN (SELECT id FROM won)
    )`;
}
