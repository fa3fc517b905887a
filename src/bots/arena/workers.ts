import { fork, type ChildProcess } from 'node:child_process';
import { entryPoint } from '../entry-point.js';
import { killGroup } from './kill-group.js';
import type { Report } from './reports.js';
import type { Series } from './series.js';
import type { Instruction } from './worker.js';

/** A batch grows until it takes about this long, which keeps messages few and progress smooth. */
const BATCH_MS = 100;
/** How many batches per worker may be waiting for the caller to read them. */
const LOOK_AHEAD = 4;

/**
 * Plays a series on `workerCount` processes. Reports are yielded in schedule order, so results do
 * not depend on how the games were shared out. It ends after a fault, or as soon as `signal` is
 * aborted, and only once every worker and bot has ended.
 */
export async function* playSeries(
  series: Series,
  workerCount: number,
  signal: AbortSignal,
): AsyncGenerator<Report> {
  const { games } = series;
  const workers = Array.from({ length: Math.min(workerCount, games) }, () => new Worker(series));
  const idle = [...workers];
  const batches: Promise<Report[]>[] = [];
  let next = 0;

  function assign(): void {
    while (next < games && batches.length < workers.length * LOOK_AHEAD) {
      const worker = idle.shift();
      if (!worker) return;
      const count = Math.min(worker.batchSize, Math.ceil((games - next) / workers.length));
      const batch = worker.play(next, count);
      next += count;
      batches.push(batch);
      batch.then(
        (reports) => release(worker, reports),
        // The error is thrown below, when this batch is awaited.
        () => undefined,
      );
    }
  }

  function release(worker: Worker, reports: readonly Report[]): void {
    if (reports.some((report) => 'fault' in report)) next = games;
    idle.push(worker);
    assign();
  }

  function stop(): void {
    next = games;
    for (const worker of workers) worker.stop();
  }

  signal.addEventListener('abort', stop);
  try {
    signal.throwIfAborted();
    assign();
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      for (const report of await batch) {
        // A bot that is sent away in mid-game is not at fault.
        signal.throwIfAborted();
        yield report;
        if ('fault' in report) return;
      }
      assign();
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
    await Promise.all(workers.map(({ exited }) => exited));
  }
}

class Worker {
  batchSize = 1;
  private readonly child: ChildProcess;
  readonly exited: Promise<void>;
  private fail: (error: Error) => void = () => undefined;

  constructor(private readonly series: Series) {
    const { filename, execArgv } = entryPoint('arena/worker');
    this.child = fork(filename, {
      execArgv,
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.exited = new Promise((resolve) => {
      const end = (cause: string) => {
        // A worker that crashed has not ended its bots.
        killGroup(this.child.pid);
        this.fail(new Error(`An arena worker stopped unexpectedly: ${cause}`));
        resolve();
      };
      this.child.on('error', (error) => end(error.message));
      this.child.on('exit', (code, signal) => end(signal ?? `exit code ${code ?? 0}`));
    });
    this.tell({ series });
  }

  play(first: number, count: number): Promise<Report[]> {
    const startedAt = performance.now();
    return new Promise((resolve, reject) => {
      this.fail = reject;
      this.child.once('message', (reports: Report[]) => {
        const fitting = Math.floor((count * BATCH_MS) / (performance.now() - startedAt));
        this.batchSize = Math.max(1, Math.min(2 * count, fitting));
        resolve(reports);
      });
      this.tell({ first, count });
    });
  }

  stop(): void {
    // Built-in bots have nothing to save, and the worker hears nothing until their game is over.
    if (this.series.bots.every(({ kind }) => kind === 'builtIn')) this.child.kill('SIGKILL');
    else if (this.child.connected) this.child.disconnect();
  }

  private tell(instruction: Instruction): void {
    this.child.send(instruction);
  }
}
