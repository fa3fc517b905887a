import { DatabaseUnavailable } from '../db/errors.js';
import { pause, type Background } from './background.js';

/**
 * Returns a function that asks for `work`. It runs at once, or else `gapMs` after its last run, once
 * for all the calls since. It runs again for as long as it finds the database unavailable.
 */
export function throttled(
  background: Background,
  name: string,
  gapMs: number,
  work: () => unknown,
): () => void {
  let isWanted = false;
  let isRunning = false;
  async function runWhileWanted() {
    try {
      while (isWanted) {
        isWanted = false;
        try {
          await work();
        } catch (error) {
          if (!(error instanceof DatabaseUnavailable)) throw error;
          isWanted = true;
        }
        if (!(await pause(gapMs, background.signal))) return;
      }
    } finally {
      isRunning = false;
    }
  }
  return () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    background.run(name, runWhileWanted);
  };
}
