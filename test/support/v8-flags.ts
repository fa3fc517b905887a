/**
 * For the test workers and the commands that they start. The tests keep every core busy, so V8's
 * threads for optimising code and for collecting garbage only compete with them.
 */
export const V8_FLAGS = [
  '--liftoff-only',
  '--no-turbo-inlining',
  // Optimises only the hottest functions. Later versions of Node refuse this flag.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : []),
  '--no-flush-bytecode',
  '--single-threaded-gc',
  // A large young generation is collected less often.
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
];
