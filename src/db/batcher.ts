import { DatabaseUnavailable, StatementError } from './errors.js';

const MAX_BATCH = 256;

interface Pending<In, Out> {
  readonly input: In;
  readonly resolve: (output: Out) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Runs concurrent requests as one statement; `run` returns one output for each input, in order.
 * One statement is in flight and there is no timer, so a lone request goes at once and batches grow
 * with the load. A request never joins a batch that has begun, so it sees every earlier commit.
 */
export function batched<In, Out>(
  run: (inputs: In[]) => Promise<Out[]>,
  maxBatch = MAX_BATCH,
): (input: In) => Promise<Out> {
  const waiting: Pending<In, Out>[] = [];
  /** Halves of a batch that failed. They go before `waiting`. */
  const halves: Pending<In, Out>[][] = [];
  let busy = false;

  async function runBatch(batch: Pending<In, Out>[]): Promise<void> {
    try {
      const outputs = await run(batch.map(({ input }) => input));
      const answer = () => outputs.forEach((output, index) => batch[index]?.resolve(output));
      // The next batch leaves first, so that the database works on it while this one is answered.
      if (waiting.length > 0) setImmediate(answer);
      else answer();
    } catch (error) {
      if (batch.length > 1 && error instanceof StatementError) {
        // One bad row undid the statement. Halving finds it in few statements, and it fails alone.
        const middle = Math.floor(batch.length / 2);
        halves.unshift(batch.slice(0, middle), batch.slice(middle));
        return;
      }
      // In an outage the queued requests fail now, rather than each after a timeout of its own.
      const queued =
        error instanceof DatabaseUnavailable ? [...halves.splice(0), waiting.splice(0)] : [];
      for (const { reject } of [batch, ...queued].flat()) reject(error);
    }
  }

  async function runAll(): Promise<void> {
    while (halves.length > 0 || waiting.length > 0) {
      await runBatch(halves.shift() ?? waiting.splice(0, maxBatch));
    }
    busy = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (busy) return;
      busy = true;
      // Lets in everything else that arrived in this turn of the event loop.
      setImmediate(() => void runAll());
    });
}
