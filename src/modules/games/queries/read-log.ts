import { batched } from '../../../db/batcher.js';
import type { Queries } from '../../../db/database.js';
import type { StoredEvent } from '../../../match/events.js';
import type { Orders } from '../../../match/match.js';

/** The games of one statement get equal shares of this, so that no statement runs long. */
const EVENTS_PER_STATEMENT = 8000;
const GAMES_LOADED_AT_ONCE = 32;
/** More than a cached game is usually behind by. */
const CATCH_UP_EVENTS = 50;

export interface LogRequest {
  readonly gameId: string;
  /** The last seq that the reader already has. */
  readonly after: number;
}

/** One consistent moment of a game. */
export interface LogTail {
  readonly version: number;
  readonly seq: number;
  readonly orders: Orders;
  /** The version at which the first event was last rewritten, or 0. */
  readonly termsVersion: number;
  readonly events: readonly StoredEvent[];
  /** The read stopped at its limit, so more events may follow. */
  readonly hasMore: boolean;
}

/** Null for a game that does not exist. */
export type ReadLog = (request: LogRequest) => Promise<LogTail | null>;

/** Two queues, so that a check on a cached game never waits for the loading of others. */
export function logReaders(queries: Queries): Record<'catchUp' | 'load', ReadLog> {
  return {
    catchUp: batched((requests) => readLogs(queries, requests, CATCH_UP_EVENTS)),
    load: batched(
      (requests) => readLogs(queries, requests, Math.floor(EVENTS_PER_STATEMENT / requests.length)),
      GAMES_LOADED_AT_ONCE,
    ),
  };
}

async function readLogs(
  queries: Queries,
  requests: readonly LogRequest[],
  maxEvents: number,
): Promise<(LogTail | null)[]> {
  const rows = await queries.$queryRaw<{ tail: string | null }[]>`
    SELECT (
      SELECT json_build_object('version', version, 'seq', seq, 'orders', orders,
        'termsVersion', terms_version, 'events', ARRAY(
        SELECT json_build_object(
          'seq', events.seq, 'at', (extract(epoch FROM at) * 1000)::bigint, 'type', type, 'data', data,
          'deadline', (extract(epoch FROM events.deadline) * 1000)::bigint)
        FROM events WHERE game_id = wanted.id AND events.seq > wanted.after
        ORDER BY events.seq LIMIT ${maxEvents}
      ))::text
      FROM games WHERE games.id = wanted.id
    ) AS tail
    FROM unnest(
      ${requests.map(({ gameId }) => gameId)}::uuid[], ${requests.map(({ after }) => after)}::int[]
    ) WITH ORDINALITY AS wanted (id, after, place)
    ORDER BY place`;
  return rows.map((row) => {
    if (row.tail === null) return null;
    const tail = JSON.parse(row.tail) as Omit<LogTail, 'hasMore'>;
    return { ...tail, hasMore: tail.events.length === maxEvents };
  });
}
