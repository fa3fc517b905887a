import { Semaphore } from '../db/semaphore.js';

/** Runs `atOnce` tasks with the same key at a time, within this node. An idle key takes no memory. */
export class KeyedQueue {
  private readonly byKey = new Map<string, Semaphore>();

  constructor(private readonly atOnce = 1) {}

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const queue = this.byKey.get(key) ?? new Semaphore(this.atOnce);
    this.byKey.set(key, queue);
    return queue.run(task).finally(() => this.byKey.get(key)?.isIdle && this.byKey.delete(key));
  }
}
