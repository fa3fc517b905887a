import { EventEmitter } from 'node:events';
import type { FastifyBaseLogger } from 'fastify';
import { Refusal } from '../../base/refusal.js';
import { authenticate, requireBearerToken, requireViewer, type Caller } from '../access.js';
import type { HttpContext } from '../context.js';
import { ANONYMOUS_RATE, REQUEST_RATE, type Limits } from '../limits.js';
import { problemForFailure, type Problem } from '../problems.js';
import { CLOSE, type SocketWriter } from './writer.js';

export interface Peer {
  readonly id: string;
  readonly address: string;
  readonly log: FastifyBaseLogger;
}

/** Signs a socket in, charges its rate limits and sends its errors. */
export class SocketClient extends EventEmitter<{ signedIn: [caller: Caller] }> {
  caller: Caller | null = null;
  /** The socket is closing, for a bad token or a limit. Its queued messages must not be obeyed. */
  isRejected = false;
  /** Gives up this socket's place under the cap on sockets, and stops watching its token. */
  private releases: (() => void)[] = [];

  constructor(
    private readonly http: HttpContext,
    readonly writer: SocketWriter,
    private readonly peer: Peer,
  ) {
    super();
  }

  get limits(): Limits {
    return this.http.limits;
  }

  get viewer(): string | null {
    return this.caller?.player.id ?? null;
  }

  async open(authorization: string | undefined): Promise<void> {
    try {
      if (authorization === undefined) {
        this.limits.spend(ANONYMOUS_RATE, this.peer.address);
        this.releases = [this.limits.holdSocket('address', this.peer.address)];
      } else {
        await this.signIn(requireBearerToken(authorization));
      }
    } catch (error) {
      this.reject(error);
    }
  }

  /** For the `auth` message, which a browser sends as it cannot set a header. */
  async authenticate(sent: string): Promise<void> {
    // As HTTP does with a header. A token read from a file often ends in a line break.
    const token = sent.trim();
    if (!this.caller) return this.signIn(token).catch((error: unknown) => this.reject(error));
    this.admitMessage();
    if (token !== this.caller.token) {
      throw new Refusal('forbidden', 'This socket is signed in: open another for another token.');
    }
    this.writer.send({ type: 'ready', player: this.caller.player });
  }

  /**
   * Charges a message to the player or, without one, to the address. Where PUBLIC_VIEW is off, it
   * refuses a stranger's, so a new type of message is closed to them too.
   */
  admitMessage(): void {
    if (this.caller) this.limits.spend(REQUEST_RATE, this.caller.player.id);
    else this.limits.spend(ANONYMOUS_RATE, this.peer.address);
    requireViewer(this.caller, this.http.publicView);
  }

  /** `labels` let the client match the error to its message. */
  sendError(error: unknown, labels: object = {}): Problem {
    const problem = problemForFailure(error, this.peer.id, this.peer.log, 'socket');
    this.writer.send({ type: 'error', ...labels, problem });
    return problem;
  }

  release(): void {
    for (const release of this.releases.splice(0)) release();
  }

  private async signIn(token: string): Promise<void> {
    const caller = await authenticate(this.http, token, this.peer.address);
    this.limits.spend(REQUEST_RATE, caller.player.id);
    // Apps are counted apart, so that they cannot shut their player out.
    const holder = caller.scopes ? `apps of ${caller.player.id}` : caller.player.id;
    const releaseSlot = this.limits.holdSocket('player', holder);
    this.release();
    this.caller = caller;
    this.writer.send({ type: 'ready', player: caller.player });
    this.releases = [
      releaseSlot,
      this.http.authenticator.onRevoked(caller, (why) => this.reject(why)),
    ];
    this.emit('signedIn', caller);
  }

  private reject(error: unknown): void {
    if (this.isRejected) return;
    this.isRejected = true;
    const { code } = this.sendError(error);
    const isFinal = code === 'unauthenticated' || code === 'suspended';
    this.writer.close(isFinal ? CLOSE.badToken : CLOSE.tryLater, code);
  }
}
