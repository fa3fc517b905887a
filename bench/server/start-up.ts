import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Http } from './http.js';
import { medianOf, playRound, printTable, RUNS, shown } from './measure.js';
import { overSockets } from './outcry.js';
import type { Postgres } from './postgres.js';
import { forSaleScripts } from './scripts.js';
import { startOutcry } from './servers.js';

const SETTLE_MS = 10_000;
const GAMES = 10;

interface Start {
  readonly name: string;
  readonly seconds: number;
  readonly idleMb: number;
  readonly playedMb: number;
  readonly peakMb: number;
}

/** How long a server takes to its first answer, and how much memory it holds. */
export async function startUp(postgres: Postgres): Promise<void> {
  const starts: Start[] = [];
  async function startAndPlay(name: string, url: string, settings = {}): Promise<void> {
    const began = performance.now();
    const server = await startOutcry(url, settings);
    await new Http(server.url).signUp();
    const seconds = (performance.now() - began) / 1000;
    await sleep(SETTLE_MS);
    const idleMb = server.residentMb();
    await playRound(overSockets(name, server), forSaleScripts(GAMES), postgres);
    starts.push({ name, seconds, idleMb, playedMb: server.residentMb(), peakMb: server.peakMb() });
    await server.stop();
  }

  for (let run = 1; run <= RUNS; run++) {
    console.error(`Run ${run} of ${RUNS}`);
    const DATA_DIR = await mkdtemp(join(tmpdir(), 'outcry-bench-'));
    await startAndPlay('Embedded, empty folder', '', { DATA_DIR });
    await startAndPlay('Embedded, used folder', '', { DATA_DIR });
    await startAndPlay('Postgres, empty database', await postgres.newDatabase());
    await rm(DATA_DIR, { recursive: true });
  }

  printTable(
    ['Server', 'First answer, s', 'Idle, MB', `After ${GAMES} games, MB`, 'Peak, MB'],
    [...new Set(starts.map(({ name }) => name))].map((name) => {
      const runs = starts.filter((start) => start.name === name);
      const memory = (['idleMb', 'playedMb', 'peakMb'] as const).map((mb) => medianOf(runs, mb));
      return [name, shown(medianOf(runs, 'seconds'), 1), ...memory.map((mb) => shown(mb))];
    }),
  );
}
