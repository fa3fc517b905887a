import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { constants, gunzipSync } from 'node:zlib';
import { Pool } from 'undici';
import { itemAt, range, sum } from '../../src/base/lists.js';
import type { Tournament } from '../../src/client/index.js';
import { startBystander } from './bystander.js';
import { Http } from './http.js';
import { medianOf, percentile, printTable, shown } from './measure.js';
import { startOutcry } from './servers.js';

const FOLLOWERS = 100;
const PLAYERS = 256;
const LEAGUE = { name: 'League', type: 'for-sale', seats: 4, format: 'league', rounds: 78 };
const RUNS = 3;
/** For the followers to connect, and read their first page. */
const SETTLE_MS = 1000;

/** Reads under the tournament's path, and gives the answer's `seq`. */
type Read = (path: string, encoding?: 'identity') => Promise<number>;

/** One step of each kind of follower, from the `seq` that it last saw to the next. */
const KINDS: Record<string, ((read: Read, seq: number) => Promise<number>) | null> = {
  None: null,
  'The web page': async (read, seq) => {
    const next = await read(`?round=current&wait=25&after=${seq}`);
    // It lists the live tables as each round begins, which here is about every third second.
    await Promise.all([randomInt(3) === 0 && read('/games?status=active&limit=10'), sleep(1000)]);
    return next;
  },
  'Waiting for the end': (read) => read('?wait=50'),
  'All of it, each second': (read) => sleep(randomInt(500, 1500)).then(() => read('')),
  'All of it, at each change': (read, seq) => read(`?wait=25&after=${seq}`),
  'The same, without gzip': (read, seq) => read(`?wait=25&after=${seq}`, 'identity'),
};

/** What the followers of the largest league of bots cost it, and a bystander. */
export async function followLeague(database: string, seconds = 4): Promise<void> {
  const server = await startOutcry(database);
  const http = new Http(server.url);
  const organiser = await http.signUp();
  const bystander = await startBystander(server.url);

  async function measure(path: string, step: (typeof KINDS)[string]) {
    const followers = step && startFollowers(server.url, path, step);
    const progress = async () => {
      const { standings, status } = await http.call<Tournament>(`${path}?round=none`);
      if (status !== 'running') throw new Error('The league ended too soon: give fewer seconds');
      const games = sum(standings.map((standing) => standing.games)) / LEAGUE.seats;
      return {
        games,
        pages: followers?.pages() ?? 0,
        at: performance.now(),
        cpuMs: server.cpuMs(),
      };
    };
    await sleep(SETTLE_MS);
    const before = await progress();
    const ending = sleep(seconds * 1000)
      .then(progress)
      .finally(() => followers?.stop());
    const waits = await bystander.playUntil(ending);
    const after = await ending;
    const games = after.games - before.games;
    const elapsed = (after.at - before.at) / 1000;
    return {
      games: games / elapsed,
      cpuMs: (after.cpuMs - before.cpuMs) / games,
      median: percentile(waits, 0.5),
      worst: Math.max(...waits),
      pages: (after.pages - before.pages) / elapsed,
    };
  }

  const figures = Object.entries(KINDS).map(([name, step]) => ({
    name,
    step,
    runs: [] as Awaited<ReturnType<typeof measure>>[],
  }));
  let path = '';
  for (let run = 0; run < RUNS; run++) {
    if (path) await http.call(`${path}/cancel`, {}, organiser);
    path = await startLeague(http, organiser);
    // The first warms up.
    if (run === 0) await measure(path, null);
    for (const { step, runs } of figures) runs.push(await measure(path, step));
  }
  const alone = medianOf(itemAt(figures, 0).runs, 'games');
  printTable(
    [
      `${FOLLOWERS} followers`,
      ...['Games/s', 'Ratio', 'CPU a game, ms', 'A move, median ms', 'Worst, ms', 'Pages/s'],
    ],
    figures.map(({ name, runs }) => [
      name,
      shown(medianOf(runs, 'games'), 1),
      shown(medianOf(runs, 'games') / alone, 2),
      ...(['cpuMs', 'median', 'worst', 'pages'] as const).map((one) => shown(medianOf(runs, one))),
    ]),
  );
  await printSizes(server.url, path);
  await server.stop();
}

async function startLeague(http: Http, organiser: string): Promise<string> {
  const league = { ...LEAGUE, visibility: 'public' };
  const path = `/v1/tournaments/${(await http.call<Tournament>('/v1/tournaments', league, organiser)).id}`;
  for (let bots = 0; bots < PLAYERS; bots++)
    await http.call(`${path}/bots`, { level: 'steady' }, organiser);
  await http.call(`${path}/start`, {}, organiser);
  return path;
}

/** They unpack only the start of each answer, so as not to slow the bystander's own client. */
function startFollowers(url: string, base: string, step: NonNullable<(typeof KINDS)[string]>) {
  const pool = new Pool(url);
  let pages = 0;
  const read: Read = async (path, encoding) => {
    const { start, isZipped } = await download(pool, base + path, encoding ?? 'gzip');
    const text = isZipped ? gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }) : start;
    return Number(/"seq":(\d+)/.exec(text.toString())?.[1]);
  };
  async function follow(): Promise<void> {
    try {
      for (let seq = 0; ; pages++) seq = await step(read, seq);
    } catch (error) {
      if (!pool.destroyed) throw error;
    }
  }
  const following = Promise.all(range(1, FOLLOWERS).map(follow));
  return { pages: () => pages, stop: () => Promise.all([pool.destroy(), following]) };
}

async function printSizes(url: string, path: string): Promise<void> {
  const pool = new Pool(url);
  const rows = [];
  for (const query of ['', '?round=current', '?round=none']) {
    const sizes = ['identity', 'gzip'].map((encoding) => download(pool, path + query, encoding));
    rows.push([
      query || 'All of it',
      ...(await Promise.all(sizes)).map(({ bytes }) => shown(bytes)),
    ]);
  }
  printTable(["The league's page", 'Bytes', 'With gzip'], rows);
}

async function download(pool: Pool, path: string, encoding: string) {
  const request = { path, method: 'GET', headers: { 'accept-encoding': encoding } } as const;
  const { statusCode, headers, body } = await pool.request(request);
  if (statusCode !== 200) throw new Error(`${path}: ${statusCode} ${await body.text()}`);
  let start = Buffer.alloc(0);
  let bytes = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    if (bytes < 1024) start = Buffer.concat([start, chunk.subarray(0, 1024)]);
    bytes += chunk.length;
  }
  return { start, bytes, isZipped: headers['content-encoding'] === 'gzip' };
}
