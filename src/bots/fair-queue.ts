import { Counter } from '../base/counter.js';

/** More than one table's bots have at once. */
const BACKLOG = 8;
/** How long an owner with no backlog counts as present. */
const PRESENT_MS = 1000;
/** As a multiple of the task's own time. */
const REST = 3;

/**
 * Runs a few tasks at a time. Owners take turns, so one with many tasks waiting delays another
 * by one of them. Run flat out, those tasks would also keep the cores and the database busy, so an
 * owner with a backlog rests between them while one without is present.
 */
export class FairQueue {
  /** Each owner's waiting tasks, oldest first. The first owner is next. */
  private readonly lines = new Map<string, Waiting[]>();
  private running = 0;
  private waiting = 0;
  /** By owner: how many of its tasks it is resting after. */
  private readonly rests = new Counter();
  private lastWithoutBacklog = { owner: '', at: -Infinity };

  constructor(
    private readonly maxRunning: number,
    private readonly maxWaiting: number,
  ) {}

  /** Null if the task was turned away: a full queue drops the newest task of its longest line. */
  run<Result>(owner: string, task: () => Promise<Result>): Promise<Result | null> {
    if (!this.hasBacklog(owner)) this.lastWithoutBacklog = { owner, at: performance.now() };
    return new Promise((resolve) => {
      const start = () => resolve(this.start(owner, task));
      const turnAway = () => resolve(null);
      this.lines.set(owner, [...(this.lines.get(owner) ?? []), { start, turnAway }]);
      this.waiting++;
      this.startNext();
      if (this.waiting > this.maxWaiting) this.dropOne();
    });
  }

  /** Turns away every task that has not started. */
  clear(): void {
    while (this.waiting > 0) this.dropOne();
  }

  private startNext(): void {
    while (this.running < this.maxRunning) {
      const owner = [...this.lines.keys()].find((each) => this.rests.get(each) === 0);
      if (owner === undefined) return;
      const next = this.take(owner, 0);
      this.sendToBack(owner);
      next?.start();
    }
  }

  private async start<Result>(owner: string, task: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    this.running++;
    try {
      return await task();
    } finally {
      this.running--;
      this.rest(owner, performance.now() - began);
      // Whoever came while this ran goes first.
      this.sendToBack(owner);
      this.startNext();
    }
  }

  private rest(owner: string, workedMs: number): void {
    const last = this.lastWithoutBacklog;
    const isOtherPresent = last.owner !== owner && performance.now() - last.at < PRESENT_MS;
    if (!isOtherPresent || !this.hasBacklog(owner)) return;
    this.rests.add(owner);
    setTimeout(
      () => {
        this.rests.add(owner, -1);
        this.startNext();
      },
      Math.min(PRESENT_MS, REST * workedMs),
    );
  }

  private hasBacklog(owner: string): boolean {
    return (this.lines.get(owner)?.length ?? 0) >= BACKLOG;
  }

  private dropOne(): void {
    const [longest] = [...this.lines].reduce((a, b) => (a[1].length > b[1].length ? a : b));
    this.take(longest, -1)?.turnAway();
  }

  private take(owner: string, place: number): Waiting | undefined {
    const line = this.lines.get(owner) ?? [];
    const [taken] = line.splice(place, 1);
    if (line.length === 0) this.lines.delete(owner);
    this.waiting--;
    return taken;
  }

  private sendToBack(owner: string): void {
    const line = this.lines.get(owner);
    this.lines.delete(owner);
    if (line) this.lines.set(owner, line);
  }
}

interface Waiting {
  start(): void;
  turnAway(): void;
}
