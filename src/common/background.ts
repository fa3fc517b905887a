import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BaseLogger } from 'pino';
import { DatabaseUnavailable } from '../db/errors.js';
import type { NextDue } from '../db/next-due.js';

const RETRY_MS = 500;
/** Long enough for the next beat to renew it. */
const AWAKE_MS = 3000;

/** Recurring work: it runs at start-up, and again `everyMs` after each run ends, or when woken. */
export interface Job {
  /** Completes the log line "Failed to …". */
  readonly name: string;
  readonly everyMs: number;
  /** With this, it rests until its work is nearly due: see lookout.ts. */
  readonly nextDue?: NextDue;
  run(): Promise<unknown>;
}

/** Work that no request waits for. Failures are logged, and `stop` waits for what has begun. */
export class Background {
  private readonly running = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  /** Aborting one ends the pause that follows its job's current run. */
  private readonly alarms = new Map<Job, AbortController>();
  private readonly awakeUntil = new Map<Job, number>();
  private readonly resting = new Set<Job>();
  private repeating = true;

  constructor(private readonly log: BaseLogger) {
    setMaxListeners(0, this.signal);
  }

  /** Aborted when the server begins to stop. */
  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  start(jobs: readonly Job[]): void {
    for (const job of jobs) this.run(job.name, () => this.repeat(job));
  }

  /** Runs a job now, or again as soon as its current run ends. */
  wake(job: Job): void {
    this.alarms.get(job)?.abort();
  }

  /** Has a job with a `nextDue` run at its own pace for the next few seconds. */
  keepAwake(job: Job): void {
    this.awakeUntil.set(job, performance.now() + AWAKE_MS);
    if (this.resting.has(job)) this.wake(job);
  }

  run(name: string, task: () => Promise<unknown>): void {
    if (this.signal.aborted) return;
    const running = this.attempt(name, task).then(() => void this.running.delete(running));
    this.running.add(running);
  }

  /** Runs `task` again for as long as it finds the database unavailable. */
  runUntilAvailable(name: string, task: () => Promise<unknown>): void {
    this.run(name, async () => {
      while (!(await this.attempt(name, task)) && (await pause(RETRY_MS, this.signal)));
    });
  }

  /** No job runs again. Other work goes on until `stop`. */
  stopJobs(): void {
    this.repeating = false;
    for (const alarm of this.alarms.values()) alarm.abort();
  }

  async stop(): Promise<void> {
    this.stopJobs();
    this.stopping.abort();
    await Promise.all(this.running);
  }

  private async repeat(job: Job): Promise<void> {
    while (this.repeating) {
      const alarm = new AbortController();
      this.alarms.set(job, alarm);
      await this.attempt(job.name, () => job.run());
      if ((await pause(job.everyMs, alarm.signal)) && job.nextDue)
        await this.rest(job, alarm.signal);
    }
  }

  private async rest(job: Job, alarm: AbortSignal): Promise<void> {
    if (alarm.aborted || performance.now() < (this.awakeUntil.get(job) ?? 0)) return;
    this.resting.add(job);
    await once(alarm, 'abort');
    this.resting.delete(job);
  }

  /** False if the database was unavailable. That is not logged here: the change feed logs it once. */
  private async attempt(name: string, task: () => Promise<unknown>): Promise<boolean> {
    try {
      await task();
    } catch (error) {
      if (error instanceof DatabaseUnavailable) return false;
      this.log.error({ err: error }, `Failed to ${name}`);
    }
    return true;
  }
}

/** False if `signal` cut it short. */
export function pause(ms: number, signal: AbortSignal): Promise<boolean> {
  return sleep(ms, true, { signal }).catch(() => false);
}
