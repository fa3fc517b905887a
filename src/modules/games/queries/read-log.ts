import { batched } from '../../../db/batcher.js';
import type { Queries } from '../../../db/database.js';
import type { StoredEvent } from '../../../match/events.js';
import type { Orders } from '../../../match/match.js';
import { unpackEvents, type PackedEvents } from '../packed-events.js';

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

interface StoredTail extends Omit<LogTail, 'hasMore'> {
  readonly packed: readonly PackedEvents[];
}

/** Null for a game that does not exist. */
export type ReadLog = (request: LogRequest) => Promise<LogTail | null>;

/** Two queues, so that a check on a cached game never waits for the loading of others. */
export function logReaders(queries: Queries): Record<'catchUp' | 'load', ReadLog> {
  return {
    catchUp: logReader(queries, () => CATCH_UP_EVENTS),
    load: logReader(
      queries,
      (games) => Math.floor(EVENTS_PER_STATEMENT / games),
      GAMES_LOADED_AT_ONCE,
    ),
  };
}

function logReader(
  queries: Queries,
  shareOf: (games: number) => number,
  maxGames?: number,
): ReadLog {
  const read = batched(async (requests: LogRequest[]) => {
    const maxEvents = shareOf(requests.length);
    const rows = await readLogs(queries, requests, maxEvents);
    return rows.map(({ tail }) => ({ text: tail, maxEvents }));
  }, maxGames);

  // Unpacks outside the batch, so that a damaged part fails its own game alone.
  return async (request) => {
    const { text, maxEvents } = await read(request);
    if (text === null) return null;
    const { packed, ...tail } = JSON.parse(text) as StoredTail;
    const unpacked = packed.flatMap(unpackEvents).filter(({ seq }) => seq > request.after);
    const events = unpacked.concat(tail.events).slice(0, maxEvents);
    return { ...tail, events, hasMore: events.length === maxEvents };
  };
}

/** One statement reads both forms, so a log that is being packed has each event in exactly one. */
function readLogs(
  queries: Queries,
  requests: readonly LogRequest[],
  maxEvents: number,
): Promise<{ tail: string | null }[]> {
  return queries.$queryRaw`
    SELECT (
      SELECT json_build_object('version', version, 'seq', seq, 'orders', orders,
        'termsVersion', terms_version, 'packed', ARRAY(
        SELECT json_build_object('firstSeq', first_seq, 'terms', terms, 'base64', encode(events, 'base64'))
        FROM packed_logs
        WHERE game_id = wanted.id AND last_seq > wanted.after AND first_seq <= wanted.after + ${maxEvents}
        ORDER BY last_seq
      ), 'events', ARRAY(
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
}
