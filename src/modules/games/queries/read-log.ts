import { batched } from '../../../db/batcher.js';
import type { Queries } from '../../../db/database.js';
import type { StoredEvent } from '../../../match/events.js';
import type { Orders } from '../../../match/match.js';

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
  readonly events: readonly StoredEvent[];
}

/** Null for a game that does not exist. */
export function logReader(queries: Queries): (request: LogRequest) => Promise<LogTail | null> {
  return batched((requests) => readLogs(queries, requests));
}

export async function readLogs(
  queries: Queries,
  requests: readonly LogRequest[],
): Promise<(LogTail | null)[]> {
  const rows = await queries.$queryRaw<{ tail: string | null }[]>`
    SELECT (
      SELECT json_build_object('version', version, 'seq', seq, 'orders', orders, 'events', ARRAY(
        SELECT json_build_object(
          'seq', events.seq, 'at', (extract(epoch FROM at) * 1000)::bigint, 'type', type, 'data', data,
          'deadline', (extract(epoch FROM events.deadline) * 1000)::bigint)
        FROM events WHERE game_id = wanted.id AND events.seq > wanted.after ORDER BY events.seq
      ))::text
      FROM games WHERE games.id = wanted.id
    ) AS tail
    FROM unnest(
      ${requests.map(({ gameId }) => gameId)}::uuid[], ${requests.map(({ after }) => after)}::int[]
    ) WITH ORDINALITY AS wanted (id, after, place)
    ORDER BY place`;
  return rows.map(({ tail }) => (tail === null ? null : (JSON.parse(tail) as LogTail)));
}
