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
  /** Who the last Game was for. A spectator may sign in later. */
  private shownTo: string | null = null;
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
    if (this.gathering) this.sendGathered();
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
    const { match, events } = game;
    const { viewer } = this.client;
    if (!isStillVisibleTo(match, viewer)) {
      this.callbacks.hidden();
      return;
    }

    this.known = game;
    const mine = ownPart(game, viewer);
    const before = known && ownPart(known, viewer);
    if (!known || mine.order !== before?.order) {
      this.send(true);
    } else if (match.seq > known.match.seq) {
      // Otherwise the commit was another seat's standing order, which any message would reveal.
      const isPromptChanged = mine.promptId !== before.promptId;
      const needsGame =
        (isPromptChanged && mine.promptId !== null) ||
        events.slice(known.match.seq).some(isMatchEvent);
      if (needsGame || isPromptChanged || !this.needs.commands.isBusy) this.send(needsGame);
      else this.gathering ??= setTimeout(() => this.sendGathered(), GATHER_MS);
    }
    for (const listener of this.listeners) listener.update(mine.seat);
  }

  /** Must not throw: from a timer, that would end the process. */
  private sendGathered(): void {
    try {
      this.send(false);
    } catch (error) {
      this.client.sendError(error, { gameId: this.known?.match.id });
    }
  }

  private send(needsGame: boolean): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    const game = this.known;
    if (!game) return;
    const { match, directory } = game;
    const { writer, viewer } = this.client;
    const { seat, promptId } = ownPart(game, viewer);
    const gameId = match.id;
    const events = showEvents(match, game.events.slice(this.seq), seat);
    writer.send(
      this.isLean && !needsGame && viewer === this.shownTo
        ? { type: 'events', gameId, events, promptId }
        : { type: 'update', gameId, events, game: showGame(game, directory, viewer) },
    );
    this.seq = match.seq;
    this.shownTo = viewer;
  }
}

/** The viewer's seat, prompt and standing order, in a form that can be compared. */
function ownPart({ match, orders }: HostedGame, viewer: string | null) {
  const seat = seatOf(match, viewer);
  return {
    seat,
    promptId: viewer === null ? null : promptFor(match, viewer),
    order: seat !== null && orders[seat] ? JSON.stringify(orders[seat]) : '',
  };
}
