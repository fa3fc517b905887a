import { randomUUID } from 'node:crypto';
import { range } from '../../src/base/lists.js';
import type { GameView } from '../../src/match/view.js';
import { LARGEST_GAME, playOrderWars } from '../../test/support/large-games.js';
import { download, startBystander } from './bystander.js';
import { Http } from './http.js';
import { percentile, printTable, shown } from './measure.js';
import type { Postgres } from './postgres.js';
import { startOutcry } from './servers.js';
import { openSocket } from './socket.js';

const READERS = 100;
const LOBBIES = 1000;

/** How long a bystander's moves take while 100 readers ask a cold server for the largest things. */
export async function largeGames(postgres: Postgres): Promise<void> {
  const database = await postgres.newDatabase();
  const { id, seq } = await storeLargeGames(database);
  const loads: Record<string, (url: string, reader: number) => Promise<number>> = {
    Nothing: () => new Promise((resolve) => setTimeout(resolve, 2000, 0)),
    'The game': (url) => download(`${url}/v1/games/${id}`),
    'The game at a late `atSeq`': (url, n) => download(`${url}/v1/games/${id}?atSeq=${seq - n}`),
    'Its export': (url) => download(`${url}/v1/games/${id}/export`),
    'Its events, by socket': (url) => follow(url, id, seq),
    'The lobbies, with `limit=1000`': (url) => download(`${url}/v1/games?status=lobby&limit=1000`),
  };

  const rows: string[][] = [];
  for (const [name, load] of Object.entries(loads)) {
    console.error(`Reading: ${name}`);
    const server = await startOutcry(database);
    const bystander = await startBystander(server.url);
    const began = performance.now();
    const reading = Promise.all(range(1, READERS).map((reader) => load(server.url, reader)));
    const waits = await bystander.playUntil(reading);
    const [bytes = 0] = await reading;
    const figures = [bytes / 1000, performance.now() - began, percentile(waits, 0.5)];
    rows.push([
      name,
      ...[...figures, Math.max(...waits), server.residentMb()].map((n) => shown(n)),
    ]);
    await server.stop();
  }
  printTable(
    [`${READERS} readers of`, 'kB each', 'All read, ms', 'A move, median ms', 'Worst, ms', 'MB'],
    rows,
  );
}

async function storeLargeGames(database: string): Promise<GameView> {
  const server = await startOutcry(database);
  const http = new Http(server.url);
  const signUp = () => http.call<{ token: string }>('/v1/players', { name: randomUUID() });
  const tokens = (await Promise.all(range(1, 3).map(signUp))).map(({ token }) => token);
  const create = (terms: object) => http.call<GameView>('/v1/games', terms, tokens[0]);

  const path = `/v1/games/${(await create(LARGEST_GAME)).id}`;
  for (const token of tokens) await http.call(`${path}/join`, {}, token);
  const game = await playOrderWars((seat, method, rest, body) =>
    http.call(path + rest, body, tokens[seat], method),
  );
  // A lobby with a chosen seed is not listed.
  const listed = { ...LARGEST_GAME, seed: undefined };
  for (let count = 0; count < LOBBIES; count++) await create(listed);
  console.log(`A game of ${shown(game.seq)} events, and ${shown(LOBBIES)} lobbies`);
  await server.stop();
  return game;
}

async function follow(url: string, gameId: string, lastSeq: number): Promise<number> {
  const socket = await openSocket(url, { skipUTF8Validation: true });
  socket.send(JSON.stringify({ type: 'subscribe', gameId, after: 0 }));
  let bytes = 0;
  await new Promise((resolve, reject) => {
    socket.on('close', () => reject(new Error('A socket was closed')));
    socket.on('message', (message: Buffer) => {
      bytes += message.length;
      if (message.includes(`{"seq":${lastSeq},`)) resolve(null);
    });
  });
  socket.close();
  return bytes;
}
