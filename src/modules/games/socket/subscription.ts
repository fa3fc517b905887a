import { isVisibleTo, seatOf } from '../../../match/match.js';
import { invalidField, noSuchGame, type Refusal } from '../../../match/refusal.js';
import { showEvents, showGame } from '../../../match/view.js';
import type { HostedGame } from '../game-cache.js';
import type { Services } from '../../../cli/modules.js';
import type { SocketWriter } from '../../../http/socket/writer.js';
import { closeOnRewind } from './rewind.js';

export interface Subscriber {
  readonly writer: SocketWriter;
  readonly viewer: string | null;
  /** Only now does it replace an earlier one, so that a refused `subscribe` changes nothing. */
  admit(gameId: string, subscription: Subscription): void;
  /** The viewer may no longer see the game. */
  shutOut(gameId: string, refusal: Refusal): void;
}

/** One socket's cursor in one game's log and chat. */
export class Subscription {
  /** The last event sent. */
  seq = 0;
  private version = 0;
  private order = '';
  private chatAfter = 0;
  private stopGame: (() => void) | undefined;
  private stopWatching: (() => void) | undefined;
  private stopChat: (() => void) | undefined;

  constructor(
    private readonly services: Services,
    private readonly subscriber: Subscriber,
    private readonly gameId: string,
  ) {}

  /** If this throws, call `stop`. */
  async start(after: number | undefined, chatAfter: number | undefined): Promise<void> {
    const { followers, reading, chat } = this.services;
    const { writer, viewer } = this.subscriber;

    // Following begins before the read, so that no commit can fall between the two.
    let early: HostedGame[] | null = [];
    this.stopGame = followers.followGame(this.gameId, (game) => {
      if (early) early.push(game);
      else this.update(game);
    });
    this.stopWatching = closeOnRewind(followers, writer, () => [[this.gameId, this.version]]);
    const game = await reading.visible(this.gameId, viewer);
    if (after !== undefined && after > game.match.seq) {
      throw invalidField('after', `the game has only ${game.match.seq} events`);
    }
    this.chatAfter = chatAfter ?? (viewer === null ? 0 : await chat.lastNumber(this.gameId));

    this.subscriber.admit(this.gameId, this);
    this.seq = after ?? game.match.seq;
    for (const version of [game, ...early]) this.update(version);
    early = null;
  }

  stop(): void {
    this.stopGame?.();
    this.stopWatching?.();
    this.stopChat?.();
    this.stopGame = this.stopWatching = this.stopChat = undefined;
  }

  private update(game: HostedGame): void {
    if (!this.stopGame || game.version <= this.version) return;
    const { match, orders, directory } = game;
    const { writer, viewer } = this.subscriber;
    if (!isVisibleTo(match, viewer)) {
      this.subscriber.shutOut(this.gameId, noSuchGame());
      return;
    }

    // Someone else's standing order is a commit too, and must not cause so much as a message.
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
    this.followChat(seat !== null);
  }

  private followChat(seated: boolean): void {
    if (seated) {
      this.stopChat ??= this.services.chat.follow(this.gameId, this.chatAfter, (message) => {
        this.chatAfter = message.number;
        this.subscriber.writer.send({ type: 'chat', gameId: this.gameId, message });
      });
    } else {
      this.stopChat?.();
      this.stopChat = undefined;
    }
  }
}
