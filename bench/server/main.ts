// npm run bench -- [name] [seconds]. docs/host/performance.md has the method.
import { availableParallelism, cpus } from 'node:os';
import { againstBots } from './against-bots.js';
import { bulkExports } from './exports.js';
import { features } from './features/index.js';
import { heavyUsers } from './heavy-users.js';
import { idle } from './idle.js';
import { largeGames } from './large-games.js';
import { idleSockets, soak } from './memory.js';
import { twoNodes } from './nodes.js';
import { startPostgres, type Postgres } from './postgres.js';
import { reads } from './reads.js';
import { scale } from './scale.js';
import { speed } from './speed.js';
import { startUp } from './start-up.js';
import { storage } from './storage.js';
import { tournaments } from './tournaments.js';

const BENCHMARKS = new Map<string, (postgres: Postgres, seconds?: number) => Promise<void>>([
  ['speed', speed],
  ['nodes', twoNodes],
  ['bots', againstBots],
  ['features', features],
  ['reads', reads],
  ['scale', scale],
  ['storage', storage],
  ['start', startUp],
  ['idle', idle],
  ['sockets', idleSockets],
  ['soak', soak],
  ['large', largeGames],
  ['heavy', heavyUsers],
  ['exports', bulkExports],
  ['tournaments', tournaments],
]);

const [name = 'speed', seconds] = process.argv.slice(2);
const benchmark = BENCHMARKS.get(name);
if (!benchmark || !/^[1-9]\d*$/.test(seconds ?? '1')) {
  console.error(`Usage: npm run bench -- [${[...BENCHMARKS.keys()].join('|')}] [seconds]`);
  process.exit(2);
}

const postgres = await startPostgres();
try {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`;
  console.log(`${machine}; Node ${process.version}; ${postgres.description}`);
  await benchmark(postgres, seconds === undefined ? undefined : Number(seconds));
} finally {
  await postgres.close();
}
