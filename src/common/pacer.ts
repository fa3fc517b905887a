import { setTimeout as sleep } from 'node:timers/promises';
import { Semaphore } from '../db/semaphore.js';

/** A timer cannot wait much less. */
const SHORTEST_REST_MS = 2;
const LONGEST_REST_MS = 1000;

/**
 * Runs the steps of bulk work one at a time, and rests for as long as they took. So all of it
 * together gets half of a node's time at most, and less when steps wait behind other work.
 */
export class Pacer {
  private readonly queue = new Semaphore();
  private owedMs = 0;

  run<Result>(step: () => Promise<Result>): Promise<Result> {
    return this.queue.run(async () => {
      if (this.owedMs >= SHORTEST_REST_MS) {
        await sleep(Math.min(this.owedMs, LONGEST_REST_MS));
        this.owedMs = 0;
      }
      const started = performance.now();
      try {
        return await step();
      } finally {
        this.owedMs += performance.now() - started;
      }
    });
  }
}
