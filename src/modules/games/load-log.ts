import { nextSlice } from '../../common/slices.js';
import { evolve, fold } from '../../match/fold.js';
import { historyWith, NO_HISTORY, SNAPSHOT_EVERY, type History } from '../../match/history.js';
import type { Match } from '../../match/match.js';
import type { LogTail, ReadLog } from './queries/read-log.js';

export interface FoldedLog extends History {
  readonly match: Match;
  /** A log cannot be built on once the stored game has another: its first event has changed. */
  readonly termsVersion: number;
}

/** Reads and folds a log, or what follows `known`, a slice at a time. Null if there is no such game. */
export async function loadLog(
  read: ReadLog,
  gameId: string,
  known?: FoldedLog,
): Promise<{ log: FoldedLog; tail: LogTail } | null> {
  let log = known;
  for (;;) {
    const tail = await read({ gameId, after: log?.match.seq ?? 0 });
    if (!tail) return null;
    if (log && log.termsVersion !== tail.termsVersion) return loadLog(read, gameId);
    let folded = 0;
    do {
      if (tail.hasMore || folded > 0) await nextSlice();
      const events = tail.events.slice(folded, (folded += SNAPSHOT_EVERY));
      log = foldedWith(gameId, log, { ...tail, events });
    } while (folded < tail.events.length);
    if (!tail.hasMore) return { log, tail };
  }
}

export function foldedWith(
  gameId: string,
  log: FoldedLog | undefined,
  { events, termsVersion }: LogTail,
): FoldedLog {
  const match = log ? events.reduce(evolve, log.match) : fold(gameId, events);
  return { match, termsVersion, ...historyWith(log ?? NO_HISTORY, events, match) };
}
