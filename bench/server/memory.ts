import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { HEARTBEAT_MS } from '../../src/http/socket/serve-socket.js';
import { Http } from './http.js';
import { playRound, printTable, shown } from './measure.js';
import { overSockets, seater, subscribe } from './outcry.js';
import type { Postgres } from './postgres.js';
import { forSaleScripts, SEATS } from './scripts.js';
import { startOutcry } from './servers.js';

const IDLE_SOCKETS = 10_000;
const GAMES_PER_STEP = 50;
const SOAK_PARTS = 8;

/** Each socket is another player's, signed in and subscribed to a game under way. */
export async function idleSockets(postgres: Postgres): Promise<void> {
  const server = await startOutcry(await postgres.newDatabase());
  const before = server.residentMb();
  const seat = seater(new Http(server.url));
  const scripts = forSaleScripts(GAMES_PER_STEP);
  const sockets: WebSocket[] = [];
  for (let count = 0; count < IDLE_SOCKETS; count += GAMES_PER_STEP * SEATS) {
    await Promise.all(
      scripts.map(async (script) => {
        const { id, tokens } = await seat({ ...script });
        for (const token of tokens) sockets.push((await subscribe(server.url, token, id)).socket);
      }),
    );
  }

  await sleep(2 * HEARTBEAT_MS);
  const open = sockets.filter((socket) => socket.readyState === socket.OPEN).length;
  printTable(
    ['Idle subscribed sockets', 'Resident memory, MB'],
    [
      ['0', shown(before)],
      [shown(open), shown(server.residentMb())],
    ],
  );
  await server.stop();
}

/** Plays at full speed, with new games and sockets all the time, well past what the cache holds. */
export async function soak(postgres: Postgres, seconds = 720): Promise<void> {
  const server = await startOutcry(await postgres.newDatabase());
  const contender = overSockets('Outcry', server);
  const scripts = forSaleScripts();
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const rows: string[][] = [];
  let games = 0;
  for (let part = 1; part <= SOAK_PARTS; part++) {
    let peak = 0;
    do {
      await playRound(contender, scripts, postgres);
      games += scripts.length;
      peak = Math.max(peak, server.residentMb());
    } while (elapsed() < (seconds * part) / SOAK_PARTS);
    rows.push([shown(elapsed()), shown(games), shown(peak)]);
  }
  printTable(['Seconds', 'Games played', 'Highest resident memory since the last row, MB'], rows);
  await server.stop();
}
