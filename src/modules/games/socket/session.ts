import { z } from 'zod';
import { noSuchGame, Refusal } from '../../../base/refusal.js';
import { hasScope, requireScope, type Caller } from '../../../http/access.js';
import { MAX_INPUT_BYTES, parseJson, validate } from '../../../http/input.js';
import { tooLarge } from '../../../http/problems.js';
import { pathId } from '../../../http/schemas.js';
import type { SocketClient } from '../../../http/socket/client.js';
import type { SocketSession } from '../../../http/socket/connection.js';
import type { Gameplay } from '../gameplay.js';
import { MAX_SUBSCRIPTIONS } from '../limits.js';
import {
  anyGameId,
  clientMessage,
  MESSAGE_SCOPES,
  ref,
  type ActMessage,
  type ClientMessage,
  type SubscribeMessage,
} from '../schemas/socket.js';
import { Subscription, type SubscriptionNeeds } from './subscription.js';
import { Turns } from './turns.js';

/** Whatever a refused message has that lets the client match the error to it. */
const labels = z
  .object({ ref: ref.optional().catch(undefined), gameId: anyGameId.optional().catch(undefined) })
  .catch({});

/** Handles one socket's messages. */
export class Session implements SocketSession {
  private readonly subscriptions = new Map<string, Subscription>();
  private turns: Turns | undefined;
  private stopExtensions: (() => void)[] = [];
  private stopLobby: (() => void)[] = [];
  private stopGames: (() => void)[] = [];

  constructor(
    private readonly needs: SubscriptionNeeds & { readonly gameplay: Gameplay },
    private readonly client: SocketClient,
  ) {
    client.once('signedIn', ({ player }) => {
      this.turns = new Turns(needs.followers, player.id, client.writer);
      this.stopExtensions = needs.extensions.flatMap(
        (extension) => extension.onSignIn?.(client.writer, player.id) ?? [],
      );
    });
  }

  /** A move does not hold up the next message, so that one socket can play many games at once. */
  async receive(bytes: Buffer): Promise<{ finished?: Promise<void> }> {
    if (this.client.isRejected) return {};
    let json: unknown;
    const refuse = (error: unknown) => void this.client.sendError(error, labels.parse(json));
    try {
      const message = this.readAndCharge(() => {
        if (bytes.length > MAX_INPUT_BYTES) throw tooLarge('message');
        json = parseJson(bytes, 'message');
        return validate(clientMessage, json, 'message');
      });
      requireScope(this.client.caller, MESSAGE_SCOPES[message.type]);
      if (message.type === 'act') return { finished: this.act(message).catch(refuse) };
      if (message.type === 'auth') await this.client.authenticate(message.token);
      else if (message.type === 'subscribe') await this.subscribe(message);
      else if (message.type === 'watchLobby') this.watchLobby();
      else if (message.type === 'unwatchLobby') this.unwatchLobby();
      else if (message.type === 'watchGames') this.watchGames();
      else if (message.type === 'unwatchGames') this.unwatchGames();
      else this.unsubscribe(message.gameId.toLowerCase());
    } catch (error) {
      refuse(error);
    }
    return {};
  }

  heartbeat(): void {
    const games = Object.fromEntries([...this.subscriptions].map(([id, { seq }]) => [id, seq]));
    this.client.writer.send({ type: 'heartbeat', games });
  }

  end(): void {
    for (const gameId of this.subscriptions.keys()) this.unsubscribe(gameId);
    this.unwatchLobby();
    this.unwatchGames();
    this.turns?.stop();
    for (const stop of this.stopExtensions) stop();
  }

  /** Even an unreadable message counts as a request. `auth` and a player's moves are charged later. */
  private readAndCharge(read: () => ClientMessage): ClientMessage {
    let message: ClientMessage | undefined;
    try {
      return (message = read());
    } finally {
      const { caller } = this.client;
      const isMove = message?.type === 'act' && caller !== null && hasScope(caller, 'play');
      if (message?.type !== 'auth' && !isMove) this.client.admitMessage();
    }
  }

  private async subscribe(message: SubscribeMessage): Promise<void> {
    const gameId = checkedId(message.gameId);
    const full = this.subscriptions.size >= MAX_SUBSCRIPTIONS && !this.subscriptions.has(gameId);
    if (full && this.client.limits.enabled) {
      const detail = `This socket follows ${MAX_SUBSCRIPTIONS} games, the most allowed: unsubscribe from one.`;
      throw new Refusal('limit_reached', detail);
    }

    const subscription = new Subscription(
      this.needs,
      this.client,
      { ...message, gameId },
      {
        // Only now is an earlier one replaced, so that a refused `subscribe` changes nothing.
        accepted: () => {
          this.unsubscribe(gameId);
          this.subscriptions.set(gameId, subscription);
        },
        hidden: () => {
          this.unsubscribe(gameId);
          this.client.sendError(noSuchGame(), { gameId });
        },
        claimTurn: (game) => this.turns?.claim(game) ?? false,
      },
    );
    await subscription.start().catch((error: unknown) => {
      subscription.stop();
      throw error;
    });
  }

  private unsubscribe(gameId: string): void {
    this.subscriptions.get(gameId)?.stop();
    this.subscriptions.delete(gameId);
  }

  private watchLobby(): void {
    this.unwatchLobby();
    this.stopLobby = this.needs.extensions.flatMap(
      (extension) => extension.onWatchLobby?.(this.client.writer) ?? [],
    );
  }

  private unwatchLobby(): void {
    for (const stop of this.stopLobby.splice(0)) stop();
  }

  private watchGames(): void {
    const caller = this.requireCaller();
    this.unwatchGames();
    this.stopGames = this.needs.extensions.flatMap(
      (extension) => extension.onWatchGames?.(this.client.writer, caller) ?? [],
    );
  }

  private unwatchGames(): void {
    for (const stop of this.stopGames.splice(0)) stop();
  }

  private requireCaller(): Caller {
    const { caller } = this.client;
    if (caller) return caller;
    throw new Refusal('unauthenticated', 'Send an "auth" message with your token first.');
  }

  private async act({ ref, gameId, action, idempotencyKey }: ActMessage): Promise<void> {
    const { limits, writer } = this.client;
    const requester = { playerId: this.requireCaller().player.id, key: idempotencyKey };
    const { match } = await limits.meterMove(requester.playerId, () =>
      this.needs.gameplay.act(requester, checkedId(gameId), action),
    );
    writer.send({ type: 'ack', ref, seq: match.seq });
  }
}

function checkedId(gameId: string): string {
  const { data } = pathId.safeParse(gameId);
  if (data === undefined) throw noSuchGame();
  return data;
}
