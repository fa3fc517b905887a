import { setMaxListeners } from 'node:events';
import { BotError } from '../../bots/arena/arena-bot.js';
import { ConnectionError, isProblem } from '../../client/index.js';
import { EXIT_FAULT } from '../flags.js';
import { UserError } from '../user-error.js';

/** How long it may take to leave the queue and to dismiss the bot, should the server be down. */
const STOP_MS = 5000;
/** One Ctrl-C can arrive twice: from the terminal, and passed on by npx. */
const ECHO_MS = 250;
const INTERRUPTED = new Error('Interrupted');

/** The two ways for a command that plays bots to end early. The first reason given is kept. */
export class Shutdown {
  private readonly finisher = new AbortController();
  private readonly stopper = new AbortController();
  /** Take no new game. */
  readonly finishing: AbortSignal = this.finisher.signal;
  /** Leave the games as they stand. `finishing` is then aborted too. */
  readonly stopping: AbortSignal = this.stopper.signal;

  constructor() {
    // Each game may have a call under way.
    setMaxListeners(0, this.finishing, this.stopping);
  }

  finish(reason: unknown): void {
    this.finisher.abort(reason);
  }

  stop(reason: unknown): void {
    if (this.stopping.aborted) return;
    this.finish(reason);
    this.stopper.abort(reason);
    // The bot's last lines may still be waiting for a slow reader.
    setTimeout(() => process.stderr.write('', () => process.exit()), STOP_MS).unref();
  }
}

/** Runs a command that Ctrl-C tells to finish, and that a second one or another signal stops. */
export async function withShutdown(work: (shutdown: Shutdown) => Promise<void>): Promise<void> {
  const shutdown = new Shutdown();
  listenForSignals(shutdown);
  try {
    await work(shutdown);
    shutdown.finishing.throwIfAborted();
  } catch (error) {
    const { finishing, stopping } = shutdown;
    const causes: unknown[] = [stopping.reason, finishing.reason, stopping.aborted ? null : error];
    const cause = causes.find((one) => one && one !== INTERRUPTED);
    if (cause !== undefined) fail(cause);
  }
}

function listenForSignals(shutdown: Shutdown): void {
  let firstAt: number | undefined;
  // They stay for later signals too, or a bot that hangs would be left running.
  for (const kind of ['SIGTERM', 'SIGHUP']) process.on(kind, () => shutdown.stop(INTERRUPTED));
  process.on('SIGINT', () => {
    if (firstAt === undefined) {
      firstAt = performance.now();
      console.error('Finishing the games under way. Press Ctrl-C again to stop now.');
      shutdown.finish(INTERRUPTED);
    } else if (performance.now() - firstAt > ECHO_MS) {
      shutdown.stop(INTERRUPTED);
    }
  });
}

function fail(cause: unknown): void {
  if (!(cause instanceof BotError)) throw cause;
  console.error(cause.message);
  process.exitCode = EXIT_FAULT;
}

/** A server's refusal or silence, as an error that is printed with no stack. */
export function forUser(error: unknown, advice = ''): unknown {
  const isServers = isProblem(error) || error instanceof ConnectionError;
  return isServers ? new UserError(error.message + advice) : error;
}
