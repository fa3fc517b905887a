import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { assertMatches } from './spec.js';

const PATIENCE_MS = 30_000;

/** A real socket that keeps what it is sent. Each message taken is checked against openapi.yaml. */
export class TestSocket {
  readonly received = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  private readonly unread = [];

  private constructor(readonly ws: WebSocket) {
    ws.on('message', (bytes) => {
      const message = JSON.parse(String(bytes));
      this.received.push(message);
      this.unread.push(message);
    });
    this.closed = new Promise((resolve) => ws.once('close', resolve));
  }

  static async open(url: string, token?: string, more: Record<string, string> = {}) {
    const headers = token ? { authorization: `Bearer ${token}`, ...more } : more;
    const socket = new TestSocket(new WebSocket(`${url.replace('http', 'ws')}/v1/ws`, { headers }));
    await once(socket.ws, 'open');
    return socket;
  }

  send(message: object) {
    this.ws.send(JSON.stringify(message));
  }

  /** Takes the first unread message of a type, waiting for one if need be. */
  async next(type: string, test: (message) => boolean = () => true) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const index = this.unread.findIndex((message) => message.type === type && test(message));
      if (index >= 0) {
        const [message] = this.unread.splice(index, 1);
        assertMatches('ServerMessage', message);
        return message;
      }
      await once(this.ws, 'message', { signal }).catch(() => {
        throw new Error(`No "${type}" came. Unread: ${JSON.stringify(this.unread).slice(0, 2000)}`);
      });
    }
  }

  subscribe(gameId: string, after?: number, lean?: boolean, text?: boolean) {
    this.send({ type: 'subscribe', gameId, after, lean, text });
    return this.next('update', (message) => message.gameId === gameId);
  }

  /** Resolves once all that was sent before has been read, and what it caused at once has come. */
  async caughtUp() {
    const ref = randomUUID();
    this.send({ ref });
    await this.next('error', (message) => message.ref === ref);
    this.received.splice(
      this.received.findIndex((message) => message.ref === ref),
      1,
    );
  }

  /** Every event sent so far for a game, in the order it came. */
  eventsOf(gameId: string) {
    return this.received
      .filter((message) => message.events && message.gameId === gameId)
      .flatMap(({ events }) => events);
  }

  close() {
    this.ws.close();
    return this.closed;
  }
}

/** A socket that watches a player's games until the test ends. `next` waits for a game's Summary. */
export async function watchGames(player: { socket(): Promise<TestSocket> }) {
  const socket = await player.socket();
  onTestFinished(() => void socket.close());
  socket.send({ type: 'watchGames' });
  await socket.next('games', ({ reload }) => reload);
  async function next(id: string, test: (game) => unknown = () => true) {
    const isWanted = (game) => game.id === id && test(game);
    return (await socket.next('games', ({ games }) => games.some(isWanted))).games.find(isWanted);
  }
  return { socket, next };
}
