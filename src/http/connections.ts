import type { ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** While anything waits to be sent, a client must take `MIN_READ_BYTES` in each such period. */
export const READ_PERIOD_MS = 60_000;
export const MIN_READ_BYTES = 256 * 1024;
export const MAX_PIPELINED = 256;

const PIECE_BYTES = 64 * 1024;
const CHECKS_PER_PERIOD = 12;

interface ConnectionState {
  /** The answer to its latest request. */
  latest?: ServerResponse;
  /** Requests that wait for earlier ones to be answered. */
  pipelined: number;
  /** Set while it has unsent bytes: the bytes read when this period began, and the checks since. */
  period?: { readonly taken: number; checks: number };
}

/** Keeps a client from holding the server's memory by asking for what it does not read. */
export class Connections {
  private readonly open = new Map<Socket, ConnectionState>();

  watch(app: FastifyInstance, readPeriodMs: number): void {
    app.server.on('connection', (socket: Socket) => this.stateOf(socket));
    // Node detaches an upgraded socket even while an answer is due on it, so nothing else would close it.
    app.server.on('upgrade', ({ socket }) => {
      if (this.unfinishedAnswer(socket)) socket.destroy();
    });
    app.addHook('onRequest', (_request, reply, done) => this.afterEarlierAnswers(reply.raw, done));
    app.addHook('onSend', (_request, reply, payload, done) => done(null, inPieces(reply, payload)));

    const checking = setInterval(() => this.cutSlowReaders(), readPeriodMs / CHECKS_PER_PERIOD);
    checking.unref();
    app.addHook('onClose', (_app, done) => {
      clearInterval(checking);
      done();
    });
  }

  /** The last of the answers that the socket is still owed. */
  unfinishedAnswer(socket: Socket): ServerResponse | undefined {
    return this.open.get(socket)?.latest;
  }

  /** Unlike Node's `closeAllConnections`, this reaches those that asked to upgrade. */
  cutAll(): void {
    for (const socket of this.open.keys()) socket.destroy();
  }

  private stateOf(socket: Socket): ConnectionState {
    let state = this.open.get(socket);
    if (!state) {
      this.open.set(socket, (state = { pipelined: 0 }));
      socket.once('close', () => this.open.delete(socket));
    }
    return state;
  }

  /** Node would work on all pipelined requests at once, and keep every answer until it is read. */
  private afterEarlierAnswers(response: ServerResponse, begin: () => void): void {
    const { socket } = response.req;
    if (socket.destroyed) return;
    // An injected request has no connection.
    if (socket instanceof Socket) this.trackAnswer(socket, response);
    if (response.socket) {
      begin();
      return;
    }

    const state = this.stateOf(socket);
    if (++state.pipelined > MAX_PIPELINED) socket.destroy();
    response.once('socket', () => {
      state.pipelined--;
      process.nextTick(begin);
    });
  }

  private trackAnswer(socket: Socket, response: ServerResponse): void {
    const state = this.stateOf(socket);
    state.latest = response;
    response.on('finish', () => {
      if (state.latest === response) state.latest = undefined;
    });
  }

  /** A held poll has nothing waiting to be sent, so is never cut. */
  private cutSlowReaders(): void {
    for (const [socket, state] of this.open) {
      if (socket.writableLength === 0) {
        state.period = undefined;
        continue;
      }
      const taken = socket.bytesWritten - socket.writableLength;
      if (!state.period || taken - state.period.taken >= MIN_READ_BYTES) {
        state.period = { taken, checks: 0 };
      } else if (++state.period.checks >= CHECKS_PER_PERIOD) {
        // A reset also frees what the kernel holds for it.
        socket.resetAndDestroy();
      }
    }
  }
}

/** Node reports a write only once all of it has gone, so one large write would hide any progress. */
function inPieces(reply: FastifyReply, payload: unknown): unknown {
  if (typeof payload !== 'string' || payload.length <= MIN_READ_BYTES) return payload;
  const bytes = Buffer.from(payload);
  void reply.header('content-length', bytes.length);
  function* pieces(): Generator<Buffer> {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES)
      yield bytes.subarray(at, at + PIECE_BYTES);
  }
  return Readable.from(pieces());
}
