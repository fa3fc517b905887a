import { nextSlice } from '../../../common/slices.js';
import type { SocketClient } from '../../../http/socket/client.js';
import { showEvents } from '../../../match/event-view.js';
import { isMatchEvent } from '../../../match/events.js';
import { matchAt } from '../../../match/history.js';
import { isStillVisibleTo, promptFor, seatOf } from '../../../match/match.js';
import { invalidField } from '../../../match/refusal.js';
import { showGame, showPastGame } from '../../../match/view.js';
import type { Commands } from '../commands.js';
import type { Followers } from '../followers.js';
import type { HostedGame } from '../game-cache.js';
import { EVENTS_A_SLICE } from '../limits.js';
import type { Reading } from '../reading.js';
import type { SubscribeMessage } from '../schemas/socket.js';
import type { SocketExtension, SubscriptionListener } from './extension.js';
import { closeOnRewind } from './rewind.js';

/** How long a busy node may keep others' moves, to send several in one message. */
const GATHER_MS = 100;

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
  /** The latest version of the game, which may have events past `seq`. */
  private known: HostedGame | undefined;
  /** The viewer's own prompt and standing order, as last sent. */
  private promptId: string | null = null;
  private order = '';
  private isLean = false;
  private gathering: NodeJS.Timeout | undefined;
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
    const { gameId, after, lean = false } = message;
    this.isLean = lean;

    // Following begins before the read, so that no commit can fall between the two.
    let caughtUp = false;
    let latest: HostedGame | undefined;
    this.stops.push(
      followers.followGame(gameId, (game) => {
        if (caughtUp) this.update(game);
        else if (game.version > (latest?.version ?? 0)) latest = game;
      }),
      closeOnRewind(followers, writer, () => [[gameId, this.known?.version ?? 0]]),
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
    clearTimeout(this.gathering);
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
    const { known } = this;
    if (this.stopped || !this.client.writer.isOpen || game.version <= (known?.version ?? 0)) return;
    const { match, orders, events } = game;
    const { viewer } = this.client;
    if (!isStillVisibleTo(match, viewer)) {
      this.callbacks.hidden();
      return;
    }

    const seat = seatOf(match, viewer);
    const promptId = viewer === null ? null : promptFor(match, viewer);
    const order = seat !== null && orders[seat] ? JSON.stringify(orders[seat]) : '';
    const isPromptChanged = promptId !== this.promptId;
    const needsGame =
      !known ||
      (isPromptChanged && promptId !== null) ||
      order !== this.order ||
      events.slice(known.match.seq).some(isMatchEvent);
    this.known = game;
    this.promptId = promptId;
    this.order = order;

    // Another seat's standing order is a commit with no events. Any message would reveal it.
    if (needsGame || match.seq > known.match.seq) {
      if (needsGame || isPromptChanged || !this.needs.commands.isBusy) this.send(needsGame);
      else this.gathering ??= setTimeout(() => this.sendGathered(match.id), GATHER_MS);
    }
    for (const listener of this.listeners) listener.update(seat);
  }

  /** A timer calls this, and what a timer throws would end the process. */
  private sendGathered(gameId: string): void {
    try {
      this.send(false);
    } catch (error) {
      this.client.sendError(error, { gameId });
    }
  }

  private send(needsGame: boolean): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    const { known: game, promptId } = this;
    if (!game) return;
    const { match, directory } = game;
    const { writer, viewer } = this.client;
    const gameId = match.id;
    const events = showEvents(match, game.events.slice(this.seq), seatOf(match, viewer));
    writer.send(
      this.isLean && !needsGame
        ? { type: 'events', gameId, events, promptId }
        : { type: 'update', gameId, events, game: showGame(game, directory, viewer) },
    );
    this.seq = match.seq;
  }
}
