import { pause } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import { DueWork } from '../../common/due-work.js';
import { batched } from '../../db/batcher.js';
import { isOver } from '../../match/match.js';
import { loadLog } from './load-log.js';
import { packEvents } from './packed-events.js';
import { replaceRows, unpackedGames, type PackedPart } from './queries/packing.js';
import { logReaders } from './queries/read-log.js';

/** How long after its end a game is left alone, and how often each node looks for such games. */
export const PACK_AFTER_MS = 5 * 60_000;
/** These two keep each statement short, however long a log is. */
const GAMES_AT_ONCE = 10;
export const EVENTS_PER_PART = 500;
/** Packing rests this many times as long as it works, so it gets a tenth of a node's time at most. */
const REST_PER_WORK = 9;

interface Needs extends Pick<Context, 'database' | 'background' | 'clock' | 'log'> {
  readonly uptime: Pick<Context['uptime'], 'confirm'>;
}

/** The job that replaces the rows of a game that is over with a compressed copy. */
export function createPacking(context: Needs) {
  const { queries } = context.database;
  const { load } = logReaders(queries);
  const store = batched(async (parts: PackedPart[]) => {
    await replaceRows(queries, parts);
    return parts;
  });

  async function* findDue(now: Date): AsyncGenerator<string[]> {
    for await (const ids of unpackedGames(queries, now.getTime() - PACK_AFTER_MS, GAMES_AT_ONCE)) {
      // Ends the run in an outage, or on a full disk, where every game would fail in turn.
      await context.uptime.confirm();
      const began = performance.now();
      yield ids;
      const restMs = (performance.now() - began) * REST_PER_WORK;
      if (ids.length === GAMES_AT_ONCE && !(await pause(restMs, context.background.signal))) return;
    }
  }

  /** A log that does not fold throws here, and so stays as rows, which can be mended. */
  async function pack(gameId: string): Promise<void> {
    const loaded = await loadLog(load, gameId);
    if (!loaded || !isOver(loaded.log.match)) return;
    const { events, match } = loaded.log;
    for (let done = 0; done < events.length; done += EVENTS_PER_PART) {
      const part = events.slice(done, done + EVENTS_PER_PART);
      await store({
        ...packEvents(part),
        gameId,
        version: loaded.tail.version,
        lastSeq: done + part.length,
        creatorId: done === 0 ? match.creatorId : null,
      });
    }
  }

  return new DueWork(context, {
    name: 'pack the log of a game',
    everyMs: PACK_AFTER_MS,
    idField: 'gameId',
    findDue,
    handle: pack,
  });
}
