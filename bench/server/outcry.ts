import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { itemAt, range } from '../../src/base/lists.js';
import type { GameView } from '../../src/match/view.js';
import { Http } from './http.js';
import type { Contender } from './measure.js';
import { GAMES_AT_ONCE, SEATS, type Script, type ScriptedMove } from './scripts.js';
import type { Running } from './servers.js';
import { openSocket } from './socket.js';

type Message =
  | { type: 'update'; game: GameView }
  | { type: 'progress'; changes: Pick<GameView, 'you'> }
  | { type: 'ack'; ref: number }
  | { type: 'error'; problem: object }
  | { type: 'ready' | 'events' | 'turn' | 'heartbeat' };

export interface Seated {
  readonly id: string;
  readonly tokens: readonly string[];
}

/** Starts games. A script keeps its players from one round to the next, as real bots do. */
export function seater(http: Http): (script: Script) => Promise<Seated> {
  const players = new WeakMap<Script, string[]>();
  return async (script) => {
    const tokens =
      players.get(script) ?? (await Promise.all(range(1, SEATS).map(() => http.signUp())));
    players.set(script, tokens);
    const { id } = await http.call<GameView>('/v1/games', script.game, tokens[0]);
    for (const token of tokens.slice(1)) await http.call(`/v1/games/${id}/join`, {}, token);
    return { id, tokens };
  };
}

export function overRest(
  name: string,
  server: Running,
  { minimal = false, seat = seater(new Http(server.url)) } = {},
): Contender {
  const http = new Http(server.url, GAMES_AT_ONCE, minimal ? { prefer: 'return=minimal' } : {});
  return {
    name,
    server,
    async prepare(script) {
      const game = await seat(script);
      return { play: (answered) => postMoves(http, game, script.moves, answered) };
    },
  };
}

export async function postMoves(
  http: Http,
  { id, tokens }: Seated,
  moves: readonly ScriptedMove[],
  answered: (ms: number) => void,
): Promise<void> {
  for (const { seat, action, promptId } of moves) {
    const sent = performance.now();
    await http.call(`/v1/games/${id}/actions`, { ...action, promptId }, tokens[seat]);
    answered(performance.now() - sent);
  }
}

interface SocketOptions {
  /** Asks for the leanest form, which is compact too. */
  readonly lean?: boolean;
  /** The node that a seat connects to. Games are numbered as they begin. */
  readonly urlOf?: (game: number, seat: number) => string;
}

/** Every move has an idempotency key. */
export function overSockets(
  name: string,
  server: Running,
  { lean = false, urlOf = () => server.url }: SocketOptions = {},
): Contender {
  const seat = seater(new Http(server.url));
  let games = 0;
  return {
    name,
    server,
    async prepare(script) {
      const number = games++;
      const { id, tokens } = await seat(script);
      const seats = await Promise.all(
        tokens.map((token, mine) => subscribe(urlOf(number, mine), token, id, lean)),
      );
      return {
        play: (answered) =>
          Promise.all(
            seats.map(({ socket, game }, mine) => {
              const moves = script.moves.filter((move) => move.seat === mine);
              return playSeat(socket, game, moves, answered);
            }),
          ),
        close() {
          for (const { socket } of seats) socket.close();
        },
      };
    },
  };
}

export async function subscribe(
  url: string,
  token: string,
  gameId: string,
  lean = false,
): Promise<{ socket: WebSocket; game: GameView }> {
  const socket = await openSocket(url, { headers: { authorization: `Bearer ${token}` } });
  socket.send(JSON.stringify({ type: 'subscribe', gameId, ...(lean && { lean, compact: true }) }));
  return new Promise((resolve) => {
    socket.on('message', function first(bytes: Buffer) {
      const message = parse(bytes);
      if (message.type !== 'update') return;
      socket.off('message', first);
      resolve({ socket, game: message.game });
    });
  });
}

function playSeat(
  socket: WebSocket,
  first: GameView,
  moves: readonly ScriptedMove[],
  answered: (ms: number) => void,
): Promise<void> {
  const sentAt: number[] = [];
  const gameId = first.id;
  function answer({ you }: Pick<GameView, 'you'>): void {
    const ref = sentAt.length;
    const move = moves[ref];
    if (!move || move.promptId !== you?.prompt?.id) return;
    sentAt.push(performance.now());
    const action = { ...move.action, promptId: move.promptId };
    const idempotencyKey = randomUUID();
    socket.send(JSON.stringify({ type: 'act', ref, gameId, action, idempotencyKey }));
  }

  return new Promise((resolve) => {
    socket.on('message', (bytes: Buffer) => {
      const message = parse(bytes);
      if (message.type === 'update') answer(message.game);
      if (message.type === 'progress') answer(message.changes);
      if (message.type !== 'ack') return;
      answered(performance.now() - itemAt(sentAt, message.ref));
      if (message.ref === moves.length - 1) resolve();
    });
    answer(first);
  });
}

function parse(bytes: Buffer): Message {
  const message = JSON.parse(bytes.toString()) as Message;
  if (message.type === 'error') throw new Error(JSON.stringify(message.problem));
  return message;
}
