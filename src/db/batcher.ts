import { isDatabaseUnavailable, isStatementError } from './errors.js';

const MAX_BATCH = 256;

interface Job<In, Out> {
  readonly input: In;
  readonly resolve: (output: Out) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Runs concurrent requests as one statement. One batch is in flight and there is no timer: a lone
 * request goes at once, and batches grow with the load. A request never joins a batch that has
 * begun, so it sees every commit that came before it. `run` answers each input, in order.
 */
export function batched<In, Out>(
  run: (inputs: In[]) => Promise<Out[]>,
): (input: In) => Promise<Out> {
  const waiting: Job<In, Out>[] = [];
  let busy = false;

  async function settle(jobs: Job<In, Out>[]): Promise<void> {
    try {
      const outputs = await run(jobs.map(({ input }) => input));
      const answer = () => outputs.forEach((output, index) => jobs[index]?.resolve(output));
      // The next batch leaves first, so that the database works on it while this one is answered.
      if (waiting.length > 0) setImmediate(answer);
      else answer();
    } catch (error) {
      if (jobs.length > 1 && isStatementError(error)) {
        // One request's bad row undid the statement, and must not fail the others.
        for (const job of jobs) void settle([job]);
        return;
      }
      // Those behind would each wait out a time limit of their own, on top of this one.
      const behind = isDatabaseUnavailable(error) ? waiting.splice(0) : [];
      for (const { reject } of [...jobs, ...behind]) reject(error);
    }
  }

  async function flush(): Promise<void> {
    while (waiting.length > 0) await settle(waiting.splice(0, MAX_BATCH));
    busy = false;
  }

  function schedule(): void {
    if (busy) return;
    busy = true;
    // Lets in everything else that arrived in this turn of the event loop.
    setImmediate(() => void flush());
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      schedule();
    });
}
