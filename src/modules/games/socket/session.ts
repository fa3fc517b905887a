import type { FastifyBaseLogger } from 'fastify';
import { z } from 'zod';
import { noSuchGame, Refusal } from '../../../match/refusal.js';
import type { Caller } from '../../accounts/tokens.js';
import { authenticate, bearerToken, type Gateway } from '../../../http/access.js';
import { MAX_INPUT_BYTES, parseJson, validate } from '../../../http/input.js';
import { MAX_SUBSCRIPTIONS } from '../../../http/limits.js';
import { report, tooLarge, type Problem } from '../../../http/problems.js';
import { pathId } from '../routes/params.js';
import { anyGameId, clientMessage, ref, type ClientMessage } from '../schemas/socket.js';
import { CLOSE, type SocketWriter } from '../../../http/socket/writer.js';
import { Subscription, type Subscriber } from './subscription.js';
import { announceTurns } from './turns.js';

type Message<Type> = Extract<ClientMessage, { type: Type }>;

/** Whatever a refused message has that lets the client match the error to it. */
const labels = z
  .object({ ref: ref.optional().catch(undefined), gameId: anyGameId.optional().catch(undefined) })
  .catch({});

export interface Peer {
  readonly id: string;
  readonly address: string;
  readonly log: FastifyBaseLogger;
}

/** What one socket's messages mean. */
export class Session implements Subscriber {
  private caller: Caller | null = null;
  private turnedAway = false;
  private readonly subscriptions = new Map<string, Subscription>();
  /** What holds while the socket is anonymous, and then what holds while it is signed in. */
  private holds: (() => void)[] = [];

  constructor(
    private readonly gateway: Gateway,
    readonly writer: SocketWriter,
    private readonly peer: Peer,
  ) {}

  get viewer(): string | null {
    return this.caller?.player.id ?? null;
  }

  async open(authorization: string | undefined): Promise<void> {
    try {
      if (authorization === undefined) {
        this.spend();
        this.holds = [this.gateway.limits.holdSocket('address', this.peer.address)];
      } else {
        await this.signIn(bearerToken(authorization));
      }
    } catch (error) {
      this.turnAway(error);
    }
  }

  /**
   * Resolves when the next message may be read. A move goes on after that, so that one socket can
   * play many games at once; `moved` is then its end.
   */
  async receive(bytes: Buffer): Promise<{ moved?: Promise<void> }> {
    // What was still queued when its token was revoked must not be obeyed.
    if (this.turnedAway) return {};
    let json: unknown;
    try {
      const message = this.counted(() => {
        if (bytes.length > MAX_INPUT_BYTES) throw tooLarge('message');
        json = parseJson(bytes, 'message');
        return validate(clientMessage, json, 'message');
      });
      if (message.type === 'act') {
        return {
          moved: this.act(message).catch((error: unknown) => void this.refuse(error, json)),
        };
      }
      if (message.type === 'auth') await this.auth(message);
      else if (message.type === 'subscribe') await this.subscribe(message);
      else this.unsubscribe(message.gameId.toLowerCase());
    } catch (error) {
      this.refuse(error, json);
    }
    return {};
  }

  heartbeat(): void {
    const games = Object.fromEntries([...this.subscriptions].map(([id, { seq }]) => [id, seq]));
    this.writer.send({ type: 'heartbeat', games });
  }

  admit(gameId: string, subscription: Subscription): void {
    this.unsubscribe(gameId);
    this.subscriptions.set(gameId, subscription);
  }

  shutOut(gameId: string, refusal: Refusal): void {
    this.unsubscribe(gameId);
    this.refuse(refusal, { gameId });
  }

  /** Call once no message is being handled. */
  end(): void {
    for (const gameId of this.subscriptions.keys()) this.unsubscribe(gameId);
    this.letGo();
  }

  /** Every message is paid for, but a signed-in move, which has a meter of its own. */
  private counted(read: () => ClientMessage): ClientMessage {
    let message: ClientMessage | undefined;
    try {
      return (message = read());
    } finally {
      if (message?.type !== 'auth' && !(message?.type === 'act' && this.caller)) this.spend();
    }
  }

  private spend(): void {
    const { limits } = this.gateway;
    if (this.caller) limits.spend('requests', this.caller.tokenId);
    else limits.spend('anonymous', this.peer.address);
  }

  private async auth({ token }: Message<'auth'>): Promise<void> {
    if (this.caller) {
      this.spend();
      if (token !== this.caller.token) {
        throw new Refusal('forbidden', 'This socket is signed in: open another for another token.');
      }
      this.writer.send({ type: 'ready', player: this.caller.player });
    } else {
      await this.signIn(token).catch((error: unknown) => this.turnAway(error));
    }
  }

  private async signIn(token: string): Promise<void> {
    const { services, limits } = this.gateway;
    const caller = await authenticate(this.gateway, token, this.peer.address);
    limits.spend('requests', caller.tokenId);
    const slot = limits.holdSocket('player', caller.player.id);
    this.letGo();
    this.caller = caller;
    this.writer.send({ type: 'ready', player: caller.player });
    this.holds = [
      slot,
      services.tokens.onRevoked(caller.tokenId, () =>
        this.turnAway(new Refusal('unauthenticated', 'This token was revoked.')),
      ),
      announceTurns(services.followers, caller.player.id, this.writer),
    ];
  }

  private async subscribe({
    gameId: sentId,
    after,
    chatAfter,
  }: Message<'subscribe'>): Promise<void> {
    const gameId = checkedId(sentId);
    const full = this.subscriptions.size >= MAX_SUBSCRIPTIONS && !this.subscriptions.has(gameId);
    if (full && this.gateway.limits.enabled) {
      const detail = `This socket follows ${MAX_SUBSCRIPTIONS} games, the most allowed: unsubscribe from one.`;
      throw new Refusal('limit_reached', detail);
    }

    const subscription = new Subscription(this.gateway.services, this, gameId);
    await subscription.start(after, chatAfter).catch((error: unknown) => {
      subscription.stop();
      throw error;
    });
  }

  private unsubscribe(gameId: string): void {
    this.subscriptions.get(gameId)?.stop();
    this.subscriptions.delete(gameId);
  }

  private async act({ ref, gameId, action, idempotencyKey }: Message<'act'>): Promise<void> {
    const { caller } = this;
    if (!caller)
      throw new Refusal('unauthenticated', 'Send an "auth" message with your token first.');
    const { services, limits } = this.gateway;
    const requester = { playerId: caller.player.id, key: idempotencyKey };
    const { match } = await limits.meterMove(caller.tokenId, () =>
      services.play.act(requester, checkedId(gameId), action),
    );
    this.writer.send({ type: 'ack', ref, seq: match.seq });
  }

  private refuse(error: unknown, message: unknown): Problem {
    const problem = report(error, this.peer.id, this.peer.log, 'socket');
    this.writer.send({ type: 'error', ...labels.parse(message), problem });
    return problem;
  }

  private turnAway(error: unknown): void {
    this.turnedAway = true;
    const { code } = this.refuse(error, {});
    this.writer.close(code === 'unauthenticated' ? CLOSE.badToken : CLOSE.tryLater, code);
  }

  private letGo(): void {
    for (const release of this.holds.splice(0)) release();
  }
}

function checkedId(gameId: string): string {
  const { data } = pathId.safeParse(gameId);
  if (data === undefined) throw noSuchGame();
  return data;
}
