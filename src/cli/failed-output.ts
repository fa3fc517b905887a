/** What a shell reports for any program whose reader has gone. Never 0, as work was left undone. */
export const EXIT_CLOSED_PIPE = 141;

/** Ends any command whose output cannot be written: quietly after `| head`, or else with the cause. */
export function stopOnFailedOutput(): void {
  let hasFailed = false;
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    // A command that pipes to stdout, as backup does, listens too and knows better what to say.
    if (hasFailed || process.stdout.listenerCount('error') > 1) return;
    hasFailed = true;
    if (code !== 'EPIPE') console.error(`outcry: Cannot write the output. ${message}`);
    // A command that has bots to end or files to finish listens for this, and then ends by itself.
    const isWindingUp = process.emit('SIGTERM', 'SIGTERM');
    process.exitCode = code === 'EPIPE' ? EXIT_CLOSED_PIPE : 1;
    if (!isWindingUp) process.exit();
  });
  // A message that nobody reads is no reason to stop.
  process.stderr.on('error', () => undefined);
}
