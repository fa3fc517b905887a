import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run, type Flow, type Part } from './site.js';

const SCRIPT = fileURLToPath(new URL('calls.py', import.meta.url));

/** It needs numpy, gymnasium and pettingzoo in the `python3` on the PATH. */
export function pythonPart(): Part {
  return { flows: [calls('online')], clubless: [calls('offline')], subjects: [] };
}

function calls(group: string): Flow {
  return async ({ api, build, member, draws }) => {
    const printed = await run(['python3', SCRIPT, group, `${draws.below(1e9)}`], {
      PYTHONPATH: join(build, 'python'),
      OUTCRY_URL: api.url,
      OUTCRY_TOKEN: member.identity.token,
    });
    for (const [row, ms] of Object.entries(JSON.parse(printed) as Record<string, number>))
      api.record(row, ms);
  };
}
