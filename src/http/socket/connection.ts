import type { WebSocket } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import type { HttpContext } from '../context.js';
import { addressOf } from '../limits.js';
import { SocketClient } from './client.js';
import { CLOSE, SocketWriter } from './writer.js';

/** Handles one socket's messages. The games module implements it. */
export interface SocketSession {
  /**
   * Resolves, and never rejects, when the next message may be read. Work that need not hold that
   * up, such as a move, is returned as `finished`.
   */
  receive(bytes: Buffer): Promise<{ finished?: Promise<void> }>;
  heartbeat(): void;
  /** Called after the socket has closed and the last `receive` has resolved. */
  end(): void;
}

export type OpenSession = (client: SocketClient) => SocketSession;

/** Unanswered pings before a client counts as gone. */
const MAX_SILENT_BEATS = 4;
/** Past this many unfinished messages the socket is not read, so a flood waits at the sender. */
const MAX_UNFINISHED = 256;

/** One socket's life: it hands messages to its session in order, and notices when the client goes. */
export class Connection {
  private readonly writer: SocketWriter;
  private readonly client: SocketClient;
  private readonly session: SocketSession;
  private reading: Promise<unknown> = Promise.resolve();
  private readonly unfinished = new Set<Promise<void>>();
  private silentBeats = 0;
  private draining = false;

  constructor(
    private readonly socket: WebSocket,
    request: FastifyRequest,
    http: HttpContext,
    openSession: OpenSession,
  ) {
    const peer = { id: request.id, address: addressOf(request.ip), log: request.log };
    this.writer = new SocketWriter(socket, request.raw.socket);
    this.client = new SocketClient(http, this.writer, peer);
    this.session = openSession(this.client);
  }

  start(authorization: string | undefined, heartbeatMs: number): void {
    this.reading = this.client.open(authorization);
    const beating = setInterval(() => this.beat(), heartbeatMs);
    this.socket.on('message', (bytes: Buffer) => this.take(bytes));
    this.socket.on('pong', () => (this.silentBeats = 0));
    this.socket.once('close', () => {
      clearInterval(beating);
      void this.reading.then(() => {
        this.session.end();
        this.client.release();
      });
    });
  }

  /** Answers the messages already received, then tells the client to come back. */
  async drain(): Promise<void> {
    this.draining = true;
    await Promise.all(this.unfinished);
    this.writer.close(CLOSE.restarting, 'The server is restarting: reconnect.');
  }

  private take(bytes: Buffer): void {
    if (this.draining || !this.writer.isOpen) return;
    this.silentBeats = 0;
    const read = this.reading.then(() => this.session.receive(bytes));
    this.reading = read;
    const handled: Promise<void> = read
      .then(({ finished }) => finished)
      .then(() => {
        this.unfinished.delete(handled);
        if (this.socket.isPaused && this.unfinished.size < MAX_UNFINISHED) this.socket.resume();
      });
    if (this.unfinished.add(handled).size >= MAX_UNFINISHED) this.socket.pause();
  }

  private beat(): void {
    if (this.silentBeats++ >= MAX_SILENT_BEATS) {
      this.socket.terminate();
    } else if (this.writer.isOpen) {
      this.session.heartbeat();
      this.socket.ping();
    }
  }
}
