import { DatabaseUnavailable } from '../db/errors.js';
import { pause, type Background } from './background.js';

/**
 * Runs `work` when asked: at once, or else `gapMs` after its last run, once for all the asks since. It
 * runs again for as long as it finds the database unavailable.
 */
export class Throttle {
  /** Also while it rests after a run. */
  isRunning = false;
  private isWanted = false;

  constructor(
    private readonly background: Background,
    private readonly name: string,
    private readonly gapMs: number,
    /** It may give a rest of its own, in place of `gapMs`. */
    private readonly work: () => Promise<number> | Promise<void> | undefined,
  ) {}

  readonly ask = (): void => {
    this.isWanted = true;
    if (this.isRunning) return;
    this.isRunning = true;
    this.background.run(this.name, () => this.runWhileWanted());
  };

  private async runWhileWanted(): Promise<void> {
    try {
      while (this.isWanted) {
        this.isWanted = false;
        let restMs = this.gapMs;
        try {
          restMs = (await this.work()) ?? restMs;
        } catch (error) {
          if (!(error instanceof DatabaseUnavailable)) throw error;
          this.isWanted = true;
        }
        if (!(await pause(restMs, this.background.signal))) return;
      }
    } finally {
      this.isRunning = false;
    }
  }
}
