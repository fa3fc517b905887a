import type { Readable } from 'node:stream';

const MOST_HELD_BYTES = 8 * 1024 * 1024;

/**
 * Passes on what a bot prints, and holds what a slow reader has yet to take. Were the bot to hold
 * it, it would be lost when the bot is ended; were the bot to wait, it would run out of time.
 */
export function relayStderr(printed: Readable): Promise<void> {
  printed.on('data', (bytes: Buffer) => {
    process.stderr.write(bytes, () => printed.resume());
    if (process.stderr.writableLength > MOST_HELD_BYTES) printed.pause();
  });
  return new Promise((resolve) => printed.once('close', resolve));
}
