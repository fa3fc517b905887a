import { invalidField } from '../../../base/refusal.js';
import { nextSlice } from '../../../common/slices.js';
import type { Seat } from '../../../engine/seats.js';
import type { SocketClient } from '../../../http/socket/client.js';
import { showEvents, withPlayers } from '../../../match/event-view.js';
import { isMatchEvent } from '../../../match/events.js';
import { matchAt } from '../../../match/history.js';
import {
  isStillVisibleTo,
  NO_ORDERS,
  promptFor,
  seatOf,
  type Orders,
} from '../../../match/match.js';
import { eventsWithText, gameWithText } from '../../../match/text.js';
import { showGame, showPastGame, type GameView } from '../../../match/view.js';
import type { Commands } from '../commands.js';
import type { Followers } from '../followers.js';
import type { HostedGame } from '../game-cache.js';
import { EVENTS_PER_SLICE } from '../limits.js';
import type { Reading } from '../reading.js';
import type { SubscribeMessage } from '../schemas/socket.js';
import type { SocketExtension, SubscriptionListener } from './extension.js';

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
}

/** One socket's cursor in one game's log. */
export class Subscription {
  /** The last event sent. */
  seq = 0;
  /** Of the latest version. The game itself is not kept, as the cache could then not free it. */
  private known = {
    version: 0,
    termsVersion: 0,
    seq: 0,
    orders: NO_ORDERS,
    promptId: null as string | null,
  };
  /** Who the last Game was for. A spectator may sign in later. */
  private shownTo: string | null = null;
  private isLean = false;
  private hasText = false;
  /** A version whose moves wait to be sent. */
  private gathered: { readonly game: HostedGame; readonly timer: NodeJS.Timeout } | undefined;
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
    const { writer, viewer, caller } = this.client;
    const { gameId, after, lean = false } = message;
    this.isLean = lean;
    this.hasText = message.text ?? false;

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
      const listener = await extension.onSubscribe?.(writer, caller, message);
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
    this.sendGathered();
    for (const stop of this.stops) stop();
    for (const listener of this.listeners) listener.stop();
  }

  /** Each update has the Game as it was after its events. */
  private async sendAllButLastSlice(game: HostedGame): Promise<void> {
    const { match, directory } = game;
    const { writer, viewer } = this.client;
    while (match.seq - this.seq > EVENTS_PER_SLICE && writer.isOpen) {
      await nextSlice();
      const events = this.showEvents(game, this.seq, (this.seq += EVENTS_PER_SLICE));
      await writer.sendAndWait({
        type: 'update',
        gameId: match.id,
        events,
        game: this.worded(game, showPastGame(matchAt(game, this.seq), directory, viewer)),
      });
    }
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
      this.send(game, true);
    } else if (match.seq > known.seq) {
      const isPromptChanged = promptId !== known.promptId;
      const needsGame =
        (isPromptChanged && promptId !== null) || events.slice(known.seq).some(isMatchEvent);
      const isUrgent = needsGame || isPromptChanged || viewer !== this.shownTo;
      if (isUrgent || !this.needs.commands.isBusy) this.send(game, needsGame);
      else this.gather(game);
    }
    for (const listener of this.listeners) listener.update(seat);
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
      this.send(game, false);
    } catch (error) {
      this.client.sendError(error, { gameId: game.match.id });
    }
  }

  private send(game: HostedGame, needsGame: boolean): void {
    clearTimeout(this.gathered?.timer);
    this.gathered = undefined;
    const { match, directory } = game;
    const { writer, viewer } = this.client;
    const gameId = match.id;
    const events = this.showEvents(game, this.seq, match.seq);
    writer.send(
      this.isLean && !needsGame && viewer === this.shownTo
        ? { type: 'events', gameId, events, promptId: promptFor(match, viewer) }
        : {
            type: 'update',
            gameId,
            events,
            game: this.worded(game, showGame(game, directory, viewer)),
          },
    );
    this.seq = match.seq;
    this.shownTo = viewer;
  }

  private showEvents(game: HostedGame, after: number, last: number) {
    const { match, events, directory } = game;
    const { viewer } = this.client;
    const shown = showEvents(match, events.slice(after, last), seatOf(match, viewer));
    const named = withPlayers(shown, directory);
    return this.hasText ? eventsWithText(game, named, viewer) : named;
  }

  private worded(game: HostedGame, shown: GameView) {
    return this.hasText ? gameWithText(game, shown) : shown;
  }
}

function orderText(orders: Orders, seat: Seat | null): string {
  return seat !== null && orders[seat] ? JSON.stringify(orders[seat]) : '';
}
