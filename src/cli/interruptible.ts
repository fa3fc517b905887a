import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** npx passes on a Ctrl-C that the terminal has already sent, so one press may come twice. */
const ECHO_MS = 1000;

/**
 * Runs work that winds up by itself when it is interrupted. The exit status is then the one that a
 * shell reports for that signal, and a second Ctrl-C ends the process at once.
 */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  function interrupt(signal: NodeJS.Signals): void {
    if (interruption.signal.aborted) return;
    process.exitCode = 128 + constants.signals[signal];
    // A shell goes on with its loop or script unless the command dies of the Ctrl-C.
    if (signal === 'SIGINT') process.once('exit', dieOfCtrlC);
    interruption.abort();
    setTimeout(stopListening, ECHO_MS).unref();
  }
  function dieOfCtrlC(): void {
    stopListening();
    process.kill(process.pid, 'SIGINT');
  }
  function stopListening(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }

  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await work(interruption.signal);
  } finally {
    if (!interruption.signal.aborted) stopListening();
  }
}
