import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    include: ['test/**/*.test.ts'],
    // Vitest leaves one core idle by default, which on two cores is half of them.
    maxWorkers: Math.min(availableParallelism(), 8),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading the server and compiling the embedded database afresh for each file doubles the run.
    isolate: false,
  },
});
