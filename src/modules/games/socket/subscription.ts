import { nextSlice } from '../../../common/slices.js';
import type { SocketClient } from '../../../http/socket/client.js';
import { showEvents } from '../../../match/event-view.js';
import { matchAt } from '../../../match/history.js';
import { isStillVisibleTo, seatOf } from '../../../match/match.js';
import { invalidField } from '../../../match/refusal.js';
import { showGame, showPastGame } from '../../../match/view.js';
import type { Followers } from '../followers.js';
import type { HostedGame } from '../game-cache.js';
import { EVENTS_A_SLICE } from '../limits.js';
import type { Reading } from '../reading.js';
import type { SubscribeMessage } from '../schemas/socket.js';
import type { SocketExtension, SubscriptionListener } from './extension.js';
import { closeOnRewind } from './rewind.js';

export interface SubscriptionNeeds {
  readonly followers: Followers;
  readonly reading: Reading;
  readonly extensions: readonly SocketExtension[];
}

interface Callbacks {
  /** It has passed every check, and is about to send its first update. */
  accepted(): void;
  /** The viewer may no longer see the game. */
  hidden(): void;
}

/** One socket's cursor in one game's log. */
export class Subscription {
  /** The last event sent. */
  seq = 0;
  private version = 0;
  private order = '';
  private stopped = false;
  private readonly stops: (() => void)[] = [];
  private readonly listeners: SubscriptionListener[] = [];

  constructor(
    private readonly needs: SubscriptionNeeds,
    private readonly client: SocketClient,
    private readonly callbacks: Callbacks,
  ) {}

  /** If this throws, call `stop`. */
  async start(message: SubscribeMessage): Promise<void> {
    const { followers, reading, extensions } = this.needs;
    const { writer, viewer } = this.client;
    const { gameId, after } = message;

    // Following begins before the read, so that no commit can fall between the two.
    let caughtUp = false;
    let latest: HostedGame | undefined;
    this.stops.push(
      followers.followGame(gameId, (game) => {
        if (caughtUp) this.update(game);
        else if (game.version > (latest?.version ?? 0)) latest = game;
      }),
      closeOnRewind(followers, writer, () => [[gameId, this.version]]),
    );
    const game = await reading.visible(gameId, viewer);
    if (after !== undefined && after > game.match.seq) {
      throw invalidField('after', `the game has only ${game.match.seq} events`);
    }
    for (const extension of extensions) {
      const listener = await extension.onSubscribe?.(writer, viewer, message);
      if (listener) this.listeners.push(listener);
    }

    this.callbacks.accepted();
    this.seq = after ?? game.match.seq;
    await this.sendAllButLastSlice(game);
    this.update(game);
    if (latest) this.update(latest);
    caughtUp = true;
  }

  stop(): void {
    this.stopped = true;
    for (const stop of this.stops) stop();
    for (const listener of this.listeners) listener.stop();
  }

  /** Each update has the Game as it was after its events. */
  private async sendAllButLastSlice(game: HostedGame): Promise<void> {
    const { match, events, directory } = game;
    const { writer, viewer } = this.client;
    while (match.seq - this.seq > EVENTS_A_SLICE && writer.isOpen) {
      await nextSlice();
      const slice = events.slice(this.seq, (this.seq += EVENTS_A_SLICE));
      await writer.sendAndWait({
        type: 'update',
        gameId: match.id,
        events: showEvents(match, slice, seatOf(match, viewer)),
        game: showPastGame(matchAt(game, this.seq), directory, viewer),
      });
    }
  }

  private update(game: HostedGame): void {
    if (this.stopped || !this.client.writer.isOpen || game.version <= this.version) return;
    const { match, orders, directory } = game;
    const { writer, viewer } = this.client;
    if (!isStillVisibleTo(match, viewer)) {
      this.callbacks.hidden();
      return;
    }

    // Setting a standing order is a commit too. Any message about it to others would reveal it.
    const seat = seatOf(match, viewer);
    const order = seat !== null && orders[seat] ? JSON.stringify(orders[seat]) : '';
    if (this.version === 0 || match.seq > this.seq || order !== this.order) {
      const events = showEvents(match, game.events.slice(this.seq), seat);
      writer.send({
        type: 'update',
        gameId: match.id,
        events,
        game: showGame(game, directory, viewer),
      });
    }
    this.version = game.version;
    this.seq = match.seq;
    this.order = order;
    for (const listener of this.listeners) listener.update(seat);
  }
}
