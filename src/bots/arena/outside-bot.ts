import { spawn, type ChildProcessByStdio, type StdioOptions } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { isDeepStrictEqual } from 'node:util';
import { rulesOf } from '../../engine/registry.js';
import type { Action } from '../../engine/rules.js';
import type { EventView } from '../../match/event-view.js';
import type { GameView } from '../../match/view.js';
import { entryPoint } from '../entry-point.js';
import { linesFrom, parseAnswer } from './answer-lines.js';
import { BotError, parseAction, type ChoosingBot } from './arena-bot.js';
import { killGroup } from './kill-group.js';
import { relayStderr } from './relay-stderr.js';
import type { BotSpec } from './series.js';
import { commandFor } from './shell.js';

export type OutsideSpec = Exclude<BotSpec, { kind: 'builtIn' }>;
type Child = ChildProcessByStdio<Writable, Readable, Socket | null>;

/** Added to the time allowed for the first answer. */
const START_UP_SECONDS = 10;
/** How long a bot may take to exit, and to save what it has learnt, once its input is closed. */
const EXIT_GRACE_MS = 2000;
/** A terminal is left to the bot, for its colours and progress bars. */
const STDIO: StdioOptions = ['pipe', 'pipe', isatty(2) ? 'inherit' : 'pipe'];
/** The line by which a bot asks to be told how each game ends. */
const WANT_RESULTS = { want: 'results' };
const MOST_UNREAD_BYTES = 1024 * 1024;
// What a shell exits with when it cannot run a command.
const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;

/** A user's bot. It runs in its own process, so that it cannot crash or hang the arena. */
export class OutsideBot implements ChoosingBot {
  readonly name: string;
  readonly level = null;
  wantsResults = false;
  private readonly child: Child;
  private readonly lines: AsyncIterator<string, undefined>;
  /** Resolves with how the process ended. */
  readonly ended: Promise<string>;
  /** Resolves once all that it printed has been read. */
  private readonly printed: Promise<void> | null;
  private hasAnswered = false;

  /**
   * With `onServer`, its children end when it does, which an arena worker sees to by its own process
   * group. And a module that cannot be loaded ends at once, as its first move may be hours away.
   */
  constructor(
    spec: OutsideSpec,
    private readonly timeoutSeconds: number,
    { onServer = false } = {},
  ) {
    this.name = spec.name;
    const detached = onServer && process.platform !== 'win32';
    this.child = start(spec, detached, onServer);
    if (detached) this.child.once('exit', () => killGroup(this.child.pid));
    // Without a listener, Node throws away the output of a bot that ends before it is asked.
    this.child.stdout.on('readable', () => undefined).on('error', () => undefined);
    this.lines = linesFrom(this.child.stdout);
    this.printed = this.child.stderr && relayStderr(this.child.stderr);
    this.ended = new Promise((resolve) => {
      this.child.once('error', (error) => resolve(`could not be started: ${error.message}`));
      this.child.once('exit', (code, signal) => resolve(describeExit(code, signal)));
    });
    // Writing to a dead bot fails too, but its exit gives the better message.
    this.child.stdin.on('error', () => undefined);
  }

  async choose(game: GameView, events: () => EventView[]): Promise<Action> {
    return parseAction(await this.ask(game, events()), rulesOf(game.type), game.you?.prompt?.id);
  }

  async gameOver(game: GameView, events: () => EventView[]): Promise<void> {
    if (this.wantsResults) await this.ask(game, events());
  }

  /** Closes its input, and kills it if it does not then exit. */
  async dismiss(): Promise<void> {
    this.child.stdin.end();
    const finished = Promise.all([this.ended, this.printed]);
    await Promise.race([finished, delay(EXIT_GRACE_MS, null, { ref: false })]);
    this.kill();
  }

  kill(): void {
    this.child.kill('SIGKILL');
    // A child of the bot may hold these open, which must not keep this process running.
    this.child.stderr?.unref();
    this.child.stdout.destroy(new BotError('was stopped.'));
  }

  private async ask(game: GameView, events: EventView[]): Promise<unknown> {
    if (this.child.stdin.writableLength > MOST_UNREAD_BYTES) {
      throw new BotError('left over 1 MiB of its input unread. Read a line before each answer.');
    }
    this.child.stdin.write(`${JSON.stringify({ game, events })}\n`);
    const answer = await this.inTime(this.nextAnswer());
    this.hasAnswered = true;
    return answer;
  }

  private async nextAnswer(): Promise<unknown> {
    for (;;) {
      const { value: line } = await this.lines.next();
      if (line === undefined) throw new BotError(await this.ended);
      const answer = parseAnswer(line);
      if (!isDeepStrictEqual(answer, WANT_RESULTS)) return answer;
      this.wantsResults = true;
    }
  }

  private inTime(answer: Promise<unknown>): Promise<unknown> {
    const seconds = this.timeoutSeconds + (this.hasAnswered ? 0 : START_UP_SECONDS);
    const hint = this.hasAnswered
      ? ''
      : ' A program must end each answer with a newline and flush.';
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new BotError(`gave no answer in ${seconds} s.${hint}`));
      const timer = setTimeout(giveUp, seconds * 1000);
      answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}

function start(spec: OutsideSpec, detached: boolean, loadNow: boolean): Child {
  if (spec.kind === 'program') {
    return spawn(commandFor(spec.name), { shell: true, stdio: STDIO, detached }) as Child;
  }
  const { filename } = entryPoint('arena/module-host');
  const host = [filename, spec.path, ...(loadNow ? ['--load-now'] : [])];
  return spawn(process.execPath, ['--import', import.meta.resolve('tsx'), ...host], {
    stdio: STDIO,
    detached,
  }) as Child;
}

function describeExit(code: number | null, signal: string | null): string {
  if (code === null) return `was ended by ${signal ?? 'a signal'} without answering.`;
  if (code === NOT_EXECUTABLE) {
    return 'could not be run. Make it executable, or name what runs it, as in "python3 bot.py".';
  }
  if (code !== NOT_FOUND) return `exited with code ${code} without answering.`;
  return (
    'could not be run. A bot is random, steady or expert, a JS or TS file, a path such as ./bot, ' +
    `or a whole command in quotes, such as "python3 bot.py" or "python3 'my bots/bot.py'".`
  );
}
