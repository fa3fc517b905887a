import { DatabaseUnavailable } from '../db/errors.js';
import type { Job } from './background.js';
import type { Context } from './context.js';
import { KeyedQueue } from './keyed-queue.js';

export const BACKOFF_MS = 60_000;

interface Work extends Pick<Job, 'name' | 'everyMs' | 'nextDue'> {
  /** The log's field for the id of an item that failed. */
  readonly idField: string;
  /** A list of ids is worked through one at a time. The ids of a batch are worked on together. */
  findDue(now: Date): Promise<string[]> | AsyncIterable<string[]>;
  /** Must be safe to repeat, on any node. */
  handle(id: string): Promise<unknown>;
}

/**
 * A job for work that waits in the database, so that a crash loses none. An item that throws is
 * logged, and this node skips it for a minute while the others go on. An outage of the database
 * counts against no item. Nor does it end the run, as one item's slow statement looks the same.
 */
export class DueWork implements Job {
  readonly name: string;
  readonly everyMs: number;
  readonly nextDue: Job['nextDue'];
  private readonly retryAt = new Map<string, number>();
  private readonly queue = new KeyedQueue();
  private readonly waiting = new Set<string>();

  constructor(
    private readonly context: Pick<Context, 'background' | 'clock' | 'log'>,
    private readonly work: Work,
  ) {
    this.name = work.name;
    this.everyMs = work.everyMs;
    this.nextDue = work.nextDue;
  }

  async run(): Promise<void> {
    const { background, clock } = this.context;
    for (const [id, time] of this.retryAt) if (time <= clock.now()) this.retryAt.delete(id);
    const due = await this.work.findDue(new Date(clock.now()));
    for await (const ids of Array.isArray(due) ? due.map((id) => [id]) : due) {
      await Promise.all(ids.map((id) => this.handle(id)));
      if (background.signal.aborted) return;
    }
  }

  /** Handles one item now, in the background, and does not wait for the others. */
  wake(id: string): void {
    this.context.background.run(this.name, () => this.handle(id));
  }

  /** Runs other work on an item under the same policy. Never rejects. */
  async attempt(id: string, task: () => Promise<unknown>, name = this.name): Promise<void> {
    try {
      await task();
    } catch (error) {
      if (error instanceof DatabaseUnavailable) return;
      this.retryAt.set(id, this.context.clock.now() + BACKOFF_MS);
      this.context.log.error({ err: error, [this.work.idField]: id }, `Failed to ${name}`);
    }
  }

  /** The calls that come while an item is being handled share its next attempt. */
  private handle(id: string): Promise<void> {
    this.waiting.add(id);
    return this.queue.run(id, async () => {
      const isBackingOff = (this.retryAt.get(id) ?? 0) > this.context.clock.now();
      if (this.waiting.delete(id) && !isBackingOff)
        await this.attempt(id, () => this.work.handle(id));
    });
  }
}

/** For the steps of one item. One that throws does not stop the rest, and is thrown at the end. */
export async function tryEach<Step>(
  steps: readonly Step[],
  run: (step: Step) => Promise<unknown>,
  atOnce = 1,
): Promise<void> {
  const failures: unknown[] = [];
  const note = (error: unknown) => failures.push(error);
  for (const left = [...steps]; left.length > 0;) {
    await Promise.all(left.splice(0, atOnce).map((step) => run(step).catch(note)));
  }
  // An outage must not hide a failure that should be logged.
  const bug = failures.find((error) => !(error instanceof DatabaseUnavailable));
  if (failures.length > 0) throw bug ?? failures[0];
}
