import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BaseLogger } from 'pino';
import { DatabaseUnavailable } from '../db/errors.js';

const RETRY_MS = 500;

/** Recurring work: it runs at start-up, and again `everyMs` after each run ends. */
export interface Job {
  /** Completes the log line "Failed to …". */
  readonly name: string;
  readonly everyMs: number;
  run(): Promise<unknown>;
}

/** Work that no request waits for. Failures are logged, and `stop` waits for what has begun. */
export class Background {
  private readonly running = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  private repeating = true;

  constructor(private readonly log: BaseLogger) {
    setMaxListeners(0, this.signal);
  }

  /** Aborted when the server begins to stop. */
  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  start(jobs: readonly Job[]): void {
    for (const job of jobs) {
      this.run(job.name, async () => {
        do await this.attempt(job.name, () => job.run());
        while ((await this.pause(job.everyMs)) && this.repeating);
      });
    }
  }

  run(name: string, task: () => Promise<unknown>): void {
    if (this.signal.aborted) return;
    const running = this.attempt(name, task).then(() => void this.running.delete(running));
    this.running.add(running);
  }

  /** Runs `task` again for as long as it finds the database unavailable. */
  runUntilAvailable(name: string, task: () => Promise<unknown>): void {
    this.run(name, async () => {
      while (!(await this.attempt(name, task)) && (await this.pause(RETRY_MS)));
    });
  }

  /** No job runs again. Other work goes on until `stop`. */
  stopJobs(): void {
    this.repeating = false;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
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

  private pause(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.signal }).catch(() => false);
  }
}
