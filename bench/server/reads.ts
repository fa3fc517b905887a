import { Pool } from 'undici';
import type { WebSocket } from 'ws';
import { itemAt, range } from '../../src/base/lists.js';
import { Http } from './http.js';
import { medianOf, printTable, RUNS, shown } from './measure.js';
import { bytesReceived } from './meters.js';
import { postMoves, seater } from './outcry.js';
import type { Postgres } from './postgres.js';
import { forSaleScripts } from './scripts.js';
import { startOutcry } from './servers.js';
import { openSocket } from './socket.js';

const CONNECTIONS = 8;
const READS = 2000;
const WATCHERS = 1000;
const OPEN_TABLES = 30;
const CHANGES = 4;

/** Makes some reads, and resolves to how many. */
type Reads = () => Promise<number>;

/** What each way to read a game or the lobby costs the server, and how much it sends. */
export async function reads(postgres: Postgres): Promise<void> {
  const server = await startOutcry(await postgres.newDatabase());
  const ways = Object.entries(await waysToRead(server.url)).map(([name, read]) => ({
    name,
    read,
    runs: [] as Record<'cpuMicros' | 'bytes', number>[],
  }));
  for (let run = 0; run <= RUNS; run++) {
    for (const { read, runs } of ways) {
      const before = { cpuMs: server.cpuMs(), bytes: bytesReceived() };
      const count = await read();
      const cpuMicros = ((server.cpuMs() - before.cpuMs) * 1000) / count;
      if (run > 0) runs.push({ cpuMicros, bytes: (bytesReceived() - before.bytes) / count });
    }
  }
  await server.stop();
  printTable(
    ['Read', 'CPU, µs', 'Bytes'],
    ways.map(({ name, runs }) => [
      name,
      shown(medianOf(runs, 'cpuMicros')),
      shown(medianOf(runs, 'bytes')),
    ]),
  );
}

async function waysToRead(url: string): Promise<Record<string, Reads>> {
  const http = new Http(url);
  const script = itemAt(forSaleScripts(1), 0);
  const played = await seater(http)(script);
  await postMoves(http, played, script.moves, () => undefined);
  const own = itemAt(played.tokens, 0);
  const app = { label: 'App', scopes: ['read'] };
  const scoped = await http.call<{ token: string }>('/v1/me/tokens', app, own);
  const openTable = () => http.call('/v1/games', { type: 'for-sale', seats: 4 }, own);
  await Promise.all(range(1, OPEN_TABLES).map(openTable));

  const pool = new Pool(url, { connections: CONNECTIONS });
  async function get(path: string, headers: object = {}, expected = 200): Promise<unknown> {
    const answer = await pool.request({
      path,
      method: 'GET',
      headers: { authorization: `Bearer ${own}`, ...headers },
    });
    await answer.body.arrayBuffer();
    if (answer.statusCode !== expected) throw new Error(`${path}: ${answer.statusCode}`);
    return answer.headers.etag;
  }
  function repeated(...request: Parameters<typeof get>): Reads {
    return async () => (await Promise.all(range(1, READS).map(() => get(...request)))).length;
  }

  const game = `/v1/games/${played.id}`;
  const events = `${game}/events`;
  const lobby = `/v1/games?status=lobby&limit=${OPEN_TABLES}`;
  const gzip = { 'accept-encoding': 'gzip' };
  return {
    'A game': repeated(game),
    'A game, by a scoped token': repeated(game, { authorization: `Bearer ${scoped.token}` }),
    'A game, gzipped': repeated(game, gzip),
    'A game, in words': repeated(`${game}?text=true`),
    'Its events': repeated(events),
    'Its events, gzipped': repeated(events, gzip),
    'Its events, unchanged': repeated(events, { 'if-none-match': await get(events) }, 304),
    'Its events, in words': repeated(`${events}?text=true`),
    'The lobby, polled': repeated(lobby),
    'The lobby, watched': await watched(url, openTable),
  };
}

/** Each watcher's copy of each change counts as a read. */
async function watched(url: string, change: () => Promise<unknown>): Promise<Reads> {
  const sockets = await Promise.all(range(1, WATCHERS).map(() => openSocket(url)));
  const tellAll = (type: string) => sockets.map((socket) => socket.send(JSON.stringify({ type })));
  return async () => {
    await Promise.all([...sockets.map(nextLobby), tellAll('watchLobby')]);
    for (let n = 0; n < CHANGES; n++) await Promise.all([...sockets.map(nextLobby), change()]);
    tellAll('unwatchLobby');
    return WATCHERS * (CHANGES + 1);
  };
}

function nextLobby(socket: WebSocket): Promise<void> {
  return new Promise((resolve) => {
    socket.on('message', function check(bytes: Buffer) {
      if (!bytes.includes('"type":"lobby"')) return;
      socket.off('message', check);
      resolve();
    });
  });
}
