import { SingleBar } from 'cli-progress';
import { messageOf } from '../db/errors.js';
import type { DatabaseOptions } from '../db/open.js';
import type { Progress } from '../db/progress.js';
import { databaseOptions } from './database-options.js';
import { UserError } from './user-error.js';
import { loadSettings } from './settings.js';

/** How often progress is written as a line, where there is no terminal to draw on. */
const LINE_EVERY_MS = 5000;
/** How long interrupted work has to stop, as it may be waiting on a lock or a silent database. */
const CLEAN_UP_MS = 10_000;

export interface Maintenance {
  readonly database: DatabaseOptions;
  /** Throws once the work is interrupted. */
  readonly progress: Progress;
  readonly interrupted: AbortSignal;
}

/** Runs long work on the whole database, with progress on stderr. Ctrl-C lets it clean up. */
export async function maintain<T>(
  { doing, unit, ifFailed }: { doing: string; unit: string; ifFailed: string },
  work: (maintenance: Maintenance) => Promise<T>,
): Promise<T> {
  const database = databaseOptions(loadSettings(), console.error);
  const interruption = new AbortController();
  function interrupt(): void {
    interruption.abort();
    setTimeout(() => process.exit(1), CLEAN_UP_MS).unref();
  }
  // The handlers stay, as npx passes on a Ctrl-C that the terminal has already sent.
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  const bar = new SingleBar({
    format: `${doing} [{bar}] {value}/{total} ${unit}`,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LINE_EVERY_MS,
  });
  function progress(done: number, total: number): void {
    interruption.signal.throwIfAborted();
    if (!bar.isActive) bar.start(total, done);
    bar.setTotal(total);
    bar.update(done);
  }

  try {
    return await work({ database, progress, interrupted: interruption.signal });
  } catch (error) {
    const cause = interruption.signal.aborted ? 'Interrupted' : messageOf(error);
    throw new UserError(`${cause.replace(/\.$/, '')}. ${ifFailed}`, { cause: error });
  } finally {
    bar.stop();
  }
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
