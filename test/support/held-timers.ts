import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';

const realSleep = timers.setTimeout;

/** Timers that are set from now on fire only on `vi.advanceTimersByTimeAsync`. */
export function holdTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // Vitest does not fake this one.
  timers.setTimeout = (ms, value, { signal } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => reject(signal.reason));
      setTimeout(resolve, ms, value);
    });
  syncBuiltinESMExports();
  onTestFinished(releaseTimers);
}

export function releaseTimers() {
  vi.useRealTimers();
  timers.setTimeout = realSleep;
  syncBuiltinESMExports();
}
