import { findDueTimes } from '../db/next-due.js';
import type { Job } from './background.js';
import type { Context } from './context.js';
import { Throttle } from './throttle.js';

const LOOK_GAP_MS = 250;
/** More than the time between beats, so that a job is awake before its work is due. */
const AHEAD_MS = 2000;
/** Later work is left to a later look, which each stored beat brings. */
const HORIZON_MS = 10 * 60_000;

/**
 * Wakes each job that has a `nextDue` when its work is nearly due. One statement reads all their times:
 * after a commit on this node, and after a beat that shows a commit on any.
 */
export function startLookout(context: Context, all: readonly Job[]): void {
  const { background, clock, database, uptime } = context;
  const jobs = all.filter(({ nextDue }) => nextDue);
  const wanted = jobs.flatMap(({ nextDue }) => nextDue ?? []);
  let known: { snapshot: string; times: number[] } | undefined;

  function wakeJobs(): void {
    for (const [index, job] of jobs.entries()) {
      // While the times cannot be read, each job looks for itself.
      const dueInMs = (known?.times[index] ?? 0) - clock.now();
      if (dueInMs <= AHEAD_MS) background.keepAwake(job);
      // A crash of the database loses the beats that were not stored, and a near deadline would show it.
      if (dueInMs <= HORIZON_MS) uptime.storeNextBeat();
    }
  }

  const look = new Throttle(background, 'look for due work', LOOK_GAP_MS, async () => {
    const until = new Date(clock.now() + HORIZON_MS);
    known = await findDueTimes(database.queries, wanted, until).catch((error: unknown) => {
      known = undefined;
      throw error;
    });
    wakeJobs();
  });
  database.commits.on('commit', look.ask);
  uptime.on('beat', (snapshot) => {
    if (!known || snapshot !== known.snapshot) look.ask();
    wakeJobs();
  });
}
