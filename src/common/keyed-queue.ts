import { DatabaseUnavailable } from '../db/errors.js';

/** Runs tasks with the same key one at a time, within this node. An idle key takes no memory. */
export class KeyedQueue {
  private readonly last = new Map<string, Promise<unknown>>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.last.get(key)?.catch(rethrowOutage).then(task) ?? task();
    const forget = () => this.last.get(key) === result && this.last.delete(key);
    this.last.set(key, result);
    result.then(forget, forget);
    return result;
  }
}

/** In an outage the queued tasks fail at once, rather than each after a timeout of its own. */
function rethrowOutage(error: unknown): void {
  if (error instanceof DatabaseUnavailable) throw error;
}
