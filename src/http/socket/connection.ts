import type { WebSocket } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import type { Gateway } from '../access.js';
import { addressOf } from '../limits.js';
import { CLOSE, SocketWriter } from './writer.js';
import { Session } from '../../modules/games/socket/session.js';

/** Unanswered pings before a client counts as gone. */
const MAX_SILENT_BEATS = 4;
/** Past this the socket is not read, so a flood waits in the sender's buffers rather than ours. */
const MAX_IN_HAND = 256;

/** One socket's life: it hands messages to its session in order, and notices when the client goes. */
export class Connection {
  private readonly writer: SocketWriter;
  private readonly session: Session;
  private reading: Promise<unknown>;
  private readonly inHand = new Set<Promise<void>>();
  private silentBeats = 0;
  private draining = false;

  constructor(
    private readonly socket: WebSocket,
    request: FastifyRequest,
    gateway: Gateway,
    heartbeatMs: number,
  ) {
    const peer = { id: request.id, address: addressOf(request.ip), log: request.log };
    this.writer = new SocketWriter(socket, request.raw.socket);
    this.session = new Session(gateway, this.writer, peer);
    this.reading = this.session.open(request.headers.authorization);

    const beating = setInterval(() => this.beat(), heartbeatMs);
    socket.on('message', (bytes: Buffer) => this.take(bytes));
    socket.on('pong', () => (this.silentBeats = 0));
    socket.once('close', () => {
      clearInterval(beating);
      void this.reading.then(() => this.session.end());
    });
  }

  /** Answers the messages in hand, then tells the client to come back. */
  async drain(): Promise<void> {
    this.draining = true;
    await Promise.all(this.inHand);
    this.writer.close(CLOSE.restarting, 'The server is restarting: reconnect.');
  }

  private take(bytes: Buffer): void {
    if (this.draining || !this.writer.isOpen) return;
    this.silentBeats = 0;
    const read = this.reading.then(() => this.session.receive(bytes));
    this.reading = read;
    const handled: Promise<void> = read
      .then(({ moved }) => moved)
      .then(() => {
        this.inHand.delete(handled);
        if (this.socket.isPaused && this.inHand.size < MAX_IN_HAND) this.socket.resume();
      });
    if (this.inHand.add(handled).size >= MAX_IN_HAND) this.socket.pause();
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
