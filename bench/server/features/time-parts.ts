import { itemAt } from '../../../src/base/lists.js';
import { seededChance } from '../../../src/engine/chance.js';
import { THIS_BUILD } from '../servers.js';
import { operationsOf } from './api.js';
import { commandsPart } from './commands.js';
import { messagesPart } from './messages.js';
import { pagesPart } from './pages.js';
import { pythonPart } from './python.js';
import { REST_FLOWS } from './rest.js';
import type { Results } from './results.js';
import type { Flow, Part, Site } from './site.js';

const MOST_SAMPLES = 15;

/** Those that add least to the clubs come first. */
export const PARTS: Record<string, () => Part | Promise<Part>> = {
  pages: pagesPart,
  rest: () => ({ flows: REST_FLOWS, subjects: [...operationsOf(THIS_BUILD).keys()] }),
  socket: messagesPart,
  python: pythonPart,
  commands: commandsPart,
};

/** Returns what failed, or was not timed. */
export async function timePart(
  name: string,
  sites: readonly Site[],
  { results, seed, seconds }: { results: Results; seed: string; seconds: number },
): Promise<string[]> {
  const faults: string[] = [];
  /** The sites take turns, both ways round, so that a change in the machine's speed affects them all. */
  async function sample(flow: Flow, at: readonly Site[]): Promise<void> {
    const end = performance.now() + seconds * 1000;
    for (let n = 0; n < MOST_SAMPLES && performance.now() < end; n++) {
      const pick = (ids: readonly string[]) => itemAt(ids, n % ids.length);
      for (const site of n % 2 === 0 ? at : at.toReversed()) {
        try {
          await flow({ ...site, pick, draws: seededChance(seed)(`sample ${n}`) });
        } catch (error) {
          faults.push(`${name}, ${site.column} club, ${site.database}: ${String(error)}`);
          return;
        }
      }
    }
  }

  results.part = name;
  const part = await PARTS[name]?.();
  if (!part) return [`There is no part ${name}. Choose from ${Object.keys(PARTS).join(', ')}.`];
  const oneEach = sites.filter((site) => site.database === 'Postgres' && site.column !== 'usual');
  for (const flow of part.flows) await sample(flow, sites);
  for (const flow of part.clubless ?? []) await sample(flow, oneEach);
  await part.close?.();
  const untimed = results.untimed(name, part.subjects);
  return untimed.length > 0 ? [...faults, `${name} does not time ${untimed.join(', ')}`] : faults;
}
