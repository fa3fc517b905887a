import { DatabaseUnavailable } from './errors.js';

/** Lets a waiting caller in, or fails it with an error. */
type Waiter = (error?: Error) => void;

/** Lets `size` callers in at once: first come, first served, and urgent ones before others. */
export class Semaphore {
  private readonly waiting = new Set<Waiter>();
  private readonly urgent = new Set<Waiter>();
  private held = 0;

  constructor(
    private readonly size = 1,
    private readonly timeout?: { readonly ms: number; error(): Error },
  ) {}

  get isIdle(): boolean {
    return this.held === 0;
  }

  /** Starts `task` before it returns, if there is room. */
  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    const turn = this.acquire();
    if (turn) await turn;
    try {
      return await task();
    } catch (error) {
      if (error instanceof DatabaseUnavailable) this.failWaiting(error);
      throw error;
    } finally {
      this.release();
    }
  }

  /** Returns a promise only if the caller has to wait. */
  acquire(isUrgent = false): Promise<void> | null {
    if (this.held < this.size) {
      this.held++;
      return null;
    }
    const { timeout } = this;
    const queue = isUrgent ? this.urgent : this.waiting;
    return new Promise((resolve, reject) => {
      const timer = timeout && setTimeout(() => waiter(timeout.error()), timeout.ms);
      const waiter: Waiter = (error) => {
        clearTimeout(timer);
        queue.delete(waiter);
        if (error) reject(error);
        else resolve();
      };
      queue.add(waiter);
    });
  }

  release(): void {
    const [next] = this.urgent.size > 0 ? this.urgent : this.waiting;
    if (next) next();
    else this.held--;
  }

  /** In an outage those who wait fail at once, rather than each after a timeout of its own. */
  failWaiting(error: Error): void {
    for (const waiter of [...this.urgent, ...this.waiting]) waiter(error);
  }
}
