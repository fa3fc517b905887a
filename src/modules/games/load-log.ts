import { nextSlice } from '../../common/slices.js';
import { evolve, fold } from '../../match/fold.js';
import { historyWith, NO_HISTORY, SNAPSHOT_EVERY, type History } from '../../match/history.js';
import type { Match } from '../../match/match.js';
import { hasTypedText } from '../../match/typed-text.js';
import type { LogTail, ReadLog } from './queries/read-log.js';

export interface FoldedLog extends History {
  readonly match: Match;
}

/** Reads and folds a log, or what follows `known`, a slice at a time. Null if there is no such game. */
export async function loadLog(
  read: ReadLog,
  gameId: string,
  known?: FoldedLog,
): Promise<{ log: FoldedLog; tail: LogTail } | null> {
  let log = known;
  let beganAfterErasure = false;
  for (;;) {
    const tail = await read({ gameId, after: log?.match.seq ?? 0 });
    if (!tail) return null;
    // If text is erased after the first slice was read, that slice is out of date: start again.
    if (!log) beganAfterErasure = tail.textErased;
    else if (!beganAfterErasure && holdsErasedText(log, tail)) return loadLog(read, gameId);
    let folded = 0;
    do {
      if (tail.hasMore || folded > 0) await nextSlice();
      log = foldedWith(gameId, log, tail.events.slice(folded, (folded += SNAPSHOT_EVERY)));
    } while (folded < tail.events.length);
    if (!tail.hasMore) return { log, tail };
  }
}

/** Whether `log` was read before text was erased from it, and so cannot be built on. */
export function holdsErasedText({ match }: FoldedLog, { textErased }: LogTail): boolean {
  return textErased && hasTypedText(match.terms);
}

export function foldedWith(
  gameId: string,
  log: FoldedLog | undefined,
  events: LogTail['events'],
): FoldedLog {
  const match = log ? events.reduce(evolve, log.match) : fold(gameId, events);
  return { match, ...historyWith(log ?? NO_HISTORY, events, match) };
}
