import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './test/support/slowest-first.js';
import { V8_FLAGS } from './test/support/v8-flags.js';

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    sequence: { sequencer: SlowestFirst },
    include: ['test/**/*.test.ts'],
    // One more than there are cores, as many tests wait on a timer or on another process.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    execArgv: V8_FLAGS,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading the server and compiling the embedded database afresh for each file doubles the run.
    isolate: false,
  },
});
