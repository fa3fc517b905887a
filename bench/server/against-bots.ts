import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { itemAt, range, sum } from '../../src/base/lists.js';
import type { Legal } from '../../src/engine/rules.js';
import type { GameView } from '../../src/match/view.js';
import { Http } from './http.js';
import { percentile, printTable, RUNS, shown } from './measure.js';
import type { Postgres } from './postgres.js';
import { RELEASE, releasedBuild } from './released.js';
import { startOutcry, THIS_BUILD } from './servers.js';

const GAMES_A_RUN = 10;

/** One program playing three `steady` bots over REST, a game at a time, here and on the last release. */
export async function againstBots(postgres: Postgres): Promise<void> {
  const builds = [THIS_BUILD, await releasedBuild()];
  const data = await mkdtemp(join(tmpdir(), 'outcry-bench-'));
  const rows: string[][] = [];
  for (const database of ['Embedded', 'Postgres']) {
    const servers = [];
    for (const [at, build] of builds.entries()) {
      const url = database === 'Postgres' ? await postgres.newDatabase() : '';
      servers.push(await startOutcry(url, { DATA_DIR: join(data, `${at}`) }, build));
    }
    for (const type of ['for-sale', 'high-bid']) {
      const runs = [];
      for (const run of range(0, RUNS)) {
        const pair = [];
        for (const { url } of servers) pair.push(await playGames(new Http(url), type, run));
        if (run > 0) runs.push({ now: itemAt(pair, 0), then: itemAt(pair, 1) });
      }
      const figures = [
        runs.map(({ now }) => now.ms),
        runs.map(({ then }) => then.ms),
        runs.map(({ now }) => now.requests),
        runs.map(({ then }) => then.requests),
        runs.map(({ now, then }) => then.ms / now.ms),
      ];
      rows.push([database, type, ...figures.map((values) => shown(percentile(values, 0.5), 2))]);
    }
    await Promise.all(servers.map((server) => server.stop()));
  }
  await rm(data, { recursive: true });
  const headings = ['A move, ms', `On ${RELEASE}`, 'Requests', `On ${RELEASE}`, 'Times as fast'];
  printTable(['Database', 'Game', ...headings], rows);
}

/** The time and the requests for each of the program's own moves, with the games' creation. */
async function playGames(http: Http, type: string, run: number) {
  const token = await http.signUp();
  const played = [];
  const began = performance.now();
  for (const number of range(1, GAMES_A_RUN)) {
    const terms = { type, seats: 4, bots: Array(3).fill('steady'), seed: `bots-${run}-${number}` };
    let game = await http.call<GameView>('/v1/games', terms, token);
    const path = `/v1/games/${game.id}`;
    const counts = { moves: 0, requests: 1 };
    for (; game.status === 'active'; counts.requests++) {
      const prompt = game.you?.prompt;
      const move = prompt && { ...choose(prompt.legal, counts.moves++), promptId: prompt.id };
      game = await (move
        ? http.call<GameView>(`${path}/actions`, move, token)
        : http.call<GameView>(`${path}?wait=30`, undefined, token));
    }
    played.push(counts);
  }
  const moves = sum(played.map((game) => game.moves));
  const requests = sum(played.map((game) => game.requests));
  return { ms: (performance.now() - began) / moves, requests: requests / moves };
}

/** Bids the least on every other move, and otherwise keeps out of the way. */
function choose(legal: readonly (Legal & { min?: number; cards?: unknown[] })[], move: number) {
  const find = (...types: string[]) => legal.find(({ type }) => types.includes(type));
  const bid = move % 2 === 0 ? find('bid') : undefined;
  const { type, min, cards } = bid ?? find('pass', 'done') ?? itemAt(legal, 0);
  return { type, amount: min, card: cards?.[0] };
}
