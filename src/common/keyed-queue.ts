import { isDatabaseUnavailable } from '../db/errors.js';

/** Work under one key takes turns, within this node. A key with no work takes no memory. */
export class KeyedQueue {
  private readonly last = new Map<string, Promise<unknown>>();

  /** Calls `work` at once, with the turn that it must wait for: none if the line is empty. */
  join<Result>(
    key: string,
    work: (turn: Promise<unknown> | undefined) => Promise<Result>,
  ): Promise<Result> {
    const result = work(this.last.get(key)?.catch(ifDatabaseAway));
    const leave = () => this.isLast(key, result) && this.last.delete(key);
    this.last.set(key, result);
    result.then(leave, leave);
    return result;
  }

  isLast(key: string, result: Promise<unknown>): boolean {
    return this.last.get(key) === result;
  }
}

/** Those in a line fail together, or each would wait out a time limit of its own. */
function ifDatabaseAway(error: unknown): void {
  if (isDatabaseUnavailable(error)) throw error;
}
