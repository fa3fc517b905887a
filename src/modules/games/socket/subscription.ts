import { invalidField } from '../../../base/refusal.js';
import { nextSlice } from '../../../common/slices.js';
import type { Seat } from '../../../engine/seats.js';
import type { SocketClient } from '../../../http/socket/client.js';
import { isMatchEvent } from '../../../match/events.js';
import {
  isStillVisibleTo,
  NO_ORDERS,
  promptFor,
  seatOf,
  type Orders,
} from '../../../match/match.js';
import type { Commands } from '../commands.js';
import type { Followers } from '../followers.js';
import type { HostedGame } from '../game-cache.js';
import { EVENTS_PER_SLICE } from '../limits.js';
import type { Reading } from '../reading.js';
import type { SubscribeMessage } from '../schemas/socket.js';
import type { SocketExtension, SubscriptionListener } from './extension.js';
import { Updates, type Needed } from './updates.js';

/** How long a busy node may keep others' moves, to send several in one message. */
export const GATHER_MS = 100;

export interface SubscriptionNeeds {
  readonly commands: Pick<Commands, 'isBusy'>;
  readonly followers: Followers;
  readonly reading: Reading;
  readonly extensions: readonly SocketExtension[];
}

interface Callbacks {
  /** It has passed every check, and is about to send its first update. */
  accepted(): void;
  /** The viewer may no longer see the game. */
  hidden(): void;
  /** True if the viewer's prompt needs announcing, which no `turn` will then do. */
  claimTurn(game: HostedGame): boolean;
}

/** Follows one game for one socket, and decides when its news is sent. */
export class Subscription {
  /** Of the latest version. The game itself is not kept, as the cache could then not free it. */
  private known = {
    version: 0,
    termsVersion: 0,
    seq: 0,
    orders: NO_ORDERS,
    promptId: null as string | null,
  };
  private readonly updates: Updates;
  /** A version whose moves wait to be sent. */
  private gathered: { readonly game: HostedGame; readonly timer: NodeJS.Timeout } | undefined;
  private stopped = false;
  private readonly stops: (() => void)[] = [];
  private readonly listeners: SubscriptionListener[] = [];

  constructor(
    private readonly needs: SubscriptionNeeds,
    private readonly client: SocketClient,
    private readonly asked: SubscribeMessage,
    private readonly callbacks: Callbacks,
  ) {
    this.updates = new Updates(client, asked, (game) => callbacks.claimTurn(game));
  }

  /** The last event sent. */
  get seq(): number {
    return this.updates.seq;
  }

  /** If this throws, call `stop`. */
  async start(): Promise<void> {
    const { followers, reading, extensions } = this.needs;
    const { writer, viewer, caller } = this.client;
    const { gameId, after } = this.asked;

    // Following begins before the read, so that no commit can fall between the two.
    let caughtUp = false;
    let latest: HostedGame | undefined;
    this.stops.push(
      followers.followGame(gameId, (game) => {
        if (caughtUp) this.update(game);
        else if (game.version > (latest?.version ?? 0)) latest = game;
      }),
      followers.closeOnRewind(writer, () => [[gameId, this.known.version]]),
    );
    const game = await reading.readIfVisible(gameId, viewer);
    if (after !== undefined && after > game.match.seq) {
      throw invalidField('after', `the game has only ${game.match.seq} events`);
    }
    for (const extension of extensions) {
      const listener = await extension.onSubscribe?.(writer, caller, this.asked);
      if (listener) this.listeners.push(listener);
    }

    this.callbacks.accepted();
    this.updates.seq = after ?? game.match.seq;
    while (game.match.seq - this.seq > EVENTS_PER_SLICE && writer.isOpen) {
      await nextSlice();
      await this.updates.sendPast(game, this.seq + EVENTS_PER_SLICE);
    }
    this.update(game);
    if (latest) this.update(latest);
    caughtUp = true;
  }

  stop(): void {
    this.stopped = true;
    this.sendGathered();
    for (const stop of this.stops) stop();
    for (const listener of this.listeners) listener.stop();
  }

  private update(game: HostedGame): void {
    const { known } = this;
    const { match, orders, events, version, termsVersion } = game;
    const { writer, viewer } = this.client;
    if (this.stopped || !writer.isOpen || version <= known.version) return;
    if (!isStillVisibleTo(match, viewer)) {
      this.callbacks.hidden();
      return;
    }

    const seat = seatOf(match, viewer);
    const promptId = promptFor(match, viewer);
    this.known = { version, termsVersion, seq: match.seq, orders, promptId };
    const isNew = known.version === 0 || termsVersion !== known.termsVersion;
    // If neither is true, the commit only set another seat's standing order, which must stay secret.
    if (isNew || orderText(orders, seat) !== orderText(known.orders, seat)) {
      if (!isNew) this.sendSteps(game);
      this.send(game, 'whole');
    } else if (match.seq > known.seq) {
      const { lean, compact } = this.asked;
      const isPromptChanged = promptId !== known.promptId;
      const isAsked = isPromptChanged && promptId !== null;
      // With both, the client is a program that needs only the `ack` of its own move.
      const isUrgent =
        (lean && compact ? isAsked : isPromptChanged) ||
        this.updates.hasNewViewer ||
        events.slice(known.seq).some(isMatchEvent);
      this.sendSteps(game);
      if (isUrgent || !this.needs.commands.isBusy) this.send(game, isAsked ? 'changes' : 'none');
      else this.gather(game);
    }
    for (const listener of this.listeners) listener.update(seat);
  }

  private sendSteps(game: HostedGame): void {
    if (!this.asked.lean && !this.needs.commands.isBusy) this.updates.sendSteps(game);
  }

  private gather(game: HostedGame): void {
    const timer = this.gathered?.timer ?? setTimeout(() => this.sendGathered(), GATHER_MS);
    this.gathered = { game, timer };
  }

  /** Must not throw: from a timer, that would end the process. */
  private sendGathered(): void {
    if (!this.gathered) return;
    const { game } = this.gathered;
    try {
      this.send(game, 'none');
    } catch (error) {
      this.client.sendError(error, { gameId: game.match.id });
    }
  }

  private send(game: HostedGame, needed: Needed): void {
    clearTimeout(this.gathered?.timer);
    this.gathered = undefined;
    this.updates.send(game, needed);
  }
}

function orderText(orders: Orders, seat: Seat | null): string {
  return seat !== null && orders[seat] ? JSON.stringify(orders[seat]) : '';
}
