import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Postgres } from '../postgres.js';
import { openSites } from './open-sites.js';
import { startReceivers } from './receivers.js';
import { Results } from './results.js';
import { PARTS, timePart } from './time-parts.js';

/**
 * Every feature through every interface, in a usual club and one ten times its size. Each flow is
 * repeated for about `seconds`. BENCH_PARTS picks interfaces, and BENCH_SEED repeats a run's inputs.
 */
export async function features(postgres: Postgres, seconds = 2): Promise<void> {
  const { BENCH_PARTS, BENCH_SEED: seed = randomUUID().slice(0, 8) } = process.env;
  console.log(`Seed ${seed}`);
  const scratch = await mkdtemp(join(tmpdir(), 'outcry-bench-'));
  const receivers = await startReceivers();
  const results = new Results();
  const faults: string[] = [];
  try {
    const sites = await openSites({ postgres, receivers, results, scratch, seed });
    for (const name of BENCH_PARTS?.split(',') ?? Object.keys(PARTS)) {
      console.error(`Timing ${name}, after ${Math.round(process.uptime())} s`);
      faults.push(...(await timePart(name, sites, { results, seed, seconds })));
    }
    await Promise.all(sites.map(({ server }) => server.stop()));
  } finally {
    receivers.close();
    await rm(scratch, { recursive: true, force: true });
  }
  results.print();
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
