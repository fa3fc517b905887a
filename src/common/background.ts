import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BaseLogger } from 'pino';
import { isDatabaseUnavailable } from '../db/errors.js';

const RETRY_MS = 500;

/** Work that no request waits for. A failure is logged, and stopping waits for what has begun. */
export class Background {
  private readonly running = new Set<Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(private readonly log: BaseLogger) {
    setMaxListeners(0, this.signal);
  }

  /** Aborted when the server begins to stop. */
  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  run(name: string, task: () => Promise<unknown>): void {
    if (this.signal.aborted) return;
    const running = this.attempt(name, task).then(() => void this.running.delete(running));
    this.running.add(running);
  }

  /** Tries again for as long as the database is away. */
  runUntilAvailable(name: string, task: () => Promise<unknown>): void {
    this.run(name, async () => {
      while (!(await this.attempt(name, task)) && (await this.pause(RETRY_MS)));
    });
  }

  /** Runs now, and again `ms` after each run ends. */
  every(ms: number, name: string, task: () => Promise<unknown>): void {
    this.run(name, async () => {
      do await this.attempt(name, task);
      while (await this.pause(ms));
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }

  /** Returns false if the database was away. The feed reports an outage once, so this does not. */
  private async attempt(name: string, task: () => Promise<unknown>): Promise<boolean> {
    try {
      await task();
    } catch (error) {
      if (isDatabaseUnavailable(error)) return false;
      this.log.error({ err: error }, `Failed to ${name}`);
    }
    return true;
  }

  private pause(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.signal }).catch(() => false);
  }
}
