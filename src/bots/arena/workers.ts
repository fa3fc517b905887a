import { fork, type ChildProcess } from 'node:child_process';
import { entryPoint } from '../entry-point.js';
import type { Report } from './reports.js';
import type { Series } from './series.js';
import type { Instruction } from './worker.js';

/** A batch grows until it takes about this long, which keeps messages few and progress smooth. */
const BATCH_MS = 100;
/** How many batches per worker may be waiting for the caller to read them. */
const LOOK_AHEAD = 4;

/**
 * Plays a series on `workerCount` processes. Reports are yielded in schedule order, so results do
 * not depend on how the games were shared out. It ends after a fault.
 */
export async function* playSeries(series: Series, workerCount: number): AsyncGenerator<Report> {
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

  try {
    assign();
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      for (const report of await batch) {
        yield report;
        if ('fault' in report) return;
      }
      assign();
    }
  } finally {
    next = games;
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}

class Worker {
  batchSize = 1;
  private readonly child: ChildProcess;
  private readonly exited: Promise<void>;
  private fail: (error: Error) => void = () => undefined;

  constructor(series: Series) {
    const { filename, execArgv } = entryPoint('arena/worker');
    this.child = fork(filename, {
      execArgv,
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.exited = new Promise((resolve) => {
      const end = (cause: string) => {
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

  stop(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    return this.exited;
  }

  private tell(instruction: Instruction): void {
    this.child.send(instruction);
  }
}
