/**
 * Runs a few tasks at a time. Owners take turns, so one with many tasks waiting delays another
 * by one of them.
 */
export class FairQueue {
  /** Each owner's waiting tasks, oldest first. The first owner is next. */
  private readonly lines = new Map<string, Waiting[]>();
  /** The owner of each task that is running. */
  private readonly running: string[] = [];
  private waiting = 0;

  constructor(
    private readonly maxRunning: number,
    private readonly maxWaiting: number,
  ) {}

  /** Null if the task was turned away: a full queue drops the newest task of its longest line. */
  run<Result>(owner: string, task: () => Promise<Result>): Promise<Result | null> {
    return new Promise((resolve) => {
      const start = () => resolve(this.start(owner, task));
      const turnAway = () => resolve(null);
      this.lines.set(owner, [...(this.lines.get(owner) ?? []), { start, turnAway }]);
      this.waiting++;
      this.startNext();
      if (this.waiting > this.maxWaiting) this.dropOne();
    });
  }

  /** Whether this owner, with no task here, would have to wait for others' tasks. */
  isFullOfOthers(owner: string): boolean {
    const { running, lines } = this;
    return running.length >= this.maxRunning && !running.includes(owner) && !lines.has(owner);
  }

  /** Turns away every task that has not started. */
  clear(): void {
    while (this.waiting > 0) this.dropOne();
  }

  private startNext(): void {
    const [owner] = this.lines.keys();
    if (owner === undefined || this.running.length >= this.maxRunning) return;
    const next = this.take(owner, 0);
    this.sendToBack(owner);
    next?.start();
  }

  private async start<Result>(owner: string, task: () => Promise<Result>): Promise<Result> {
    this.running.push(owner);
    try {
      return await task();
    } finally {
      this.running.splice(this.running.indexOf(owner), 1);
      // Whoever came while this ran goes first.
      this.sendToBack(owner);
      this.startNext();
    }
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
