import type { ProblemError } from './errors.js';
import type { ChatMessage, ClientMessage, Event, Game } from './types.js';

export interface Following {
  /** The last event that you have. By default 0, so the first update brings them all. */
  readonly after?: number;
  /** The last chat message that you have; by default 0. */
  readonly chatAfter?: number;
  /** Asks for `text`, in English, on each event and Game. */
  readonly text?: boolean;
  /** The Game as it is now, and the events that are new to you. There may be none. */
  onUpdate?(game: Game, events: Event[]): void;
  /**
   * Asks for a lean subscription. Moves that give you no new prompt may then come here, with no
   * Game. `promptId` is your prompt, if it still stands.
   */
  onEvents?(events: Event[], promptId: string | null): void;
  /** Not called for a message that you may not read, so numbers may be skipped. */
  onChat?(message: ChatMessage): void;
  /** Only while the socket is connected: read the chat again to learn of others. */
  onChatDeleted?(number: number): void;
  /**
   * The server has fewer events than you, because its database lost recent commits. Discard what you
   * have: the events and chat are sent again from the start. Without this callback, `onError` is called.
   */
  onRewind?(): void;
  /** The game cannot be followed. No more callbacks will come. */
  onError?(error: ProblemError): void;
}

interface Cursor {
  readonly following: Following;
  seq: number;
  chatNumber: number;
}

/**
 * One socket's subscription to a game, shared by all its followers. Each follower has its own
 * position, and ignores an update that would leave a gap. Such an update answers an earlier
 * `subscribe`, and the answer to the latest one will fill the gap.
 */
export class GameSubscription {
  /** Refused subscriptions since the last update. */
  failures = 0;
  private readonly cursors = new Set<Cursor>();
  /** The last whole Game. It is kept as text, as followers may change the objects that they get. */
  private whole: string | undefined;

  constructor(private readonly gameId: string) {}

  get isEmpty(): boolean {
    return this.cursors.size === 0;
  }

  /** The last event that every follower has. */
  get seq(): number {
    return Math.min(...[...this.cursors].map(({ seq }) => seq));
  }

  /** Returns a function that removes the follower, and returns false if it was already gone. */
  add(following: Following): () => boolean {
    const cursor = { following, seq: following.after ?? 0, chatNumber: following.chatAfter ?? 0 };
    this.cursors.add(cursor);
    return () => this.cursors.delete(cursor);
  }

  subscribeMessage(): ClientMessage {
    const chatNumbers = [...this.cursors]
      .filter(({ following }) => following.onChat !== undefined)
      .map(({ chatNumber }) => chatNumber);
    const chatAfter = chatNumbers.length > 0 ? Math.min(...chatNumbers) : undefined;
    const lean = [...this.cursors].every(({ following }) => following.onEvents !== undefined);
    const text = [...this.cursors].some(({ following }) => following.text);
    const { gameId, seq: after } = this;
    return {
      type: 'subscribe',
      gameId,
      after,
      chatAfter,
      compact: true,
      ...(lean && { lean }),
      ...(text && { text }),
    };
  }

  update(game: Game, events: Event[]): void {
    this.failures = 0;
    this.whole = JSON.stringify(game);
    this.show(game, events);
  }

  /** Before the first update, it belongs to an earlier subscription. */
  progress(changes: object, events: Event[]): void {
    if (this.whole) this.show({ ...(JSON.parse(this.whole) as Game), ...changes }, events);
  }

  events(events: Event[], promptId: string | null): void {
    for (const cursor of this.cursors) {
      // A follower who needs the Game, or text, has subscribed again, and is caught up by the answer.
      if (!cursor.following.onEvents) continue;
      if (cursor.following.text && events[0]?.text === undefined) continue;
      const newEvents = advance(cursor, events, events.at(-1)?.seq ?? 0);
      if (newEvents) callIsolated(() => cursor.following.onEvents?.(newEvents, promptId));
    }
  }

  chat(message: ChatMessage): void {
    for (const cursor of this.cursors) {
      if (message.number !== cursor.chatNumber + 1) continue;
      cursor.chatNumber = message.number;
      if (!message.hidden) callIsolated(() => cursor.following.onChat?.(message));
    }
  }

  chatDeleted(number: number): void {
    for (const { following } of this.cursors) callIsolated(() => following.onChatDeleted?.(number));
  }

  /** Restarts each follower that has `onRewind` and some events. The others get `onError`. */
  rewind(error: ProblemError): void {
    for (const cursor of [...this.cursors]) {
      const { following } = cursor;
      if (following.onRewind && cursor.seq > 0) {
        cursor.seq = cursor.chatNumber = 0;
        callIsolated(() => following.onRewind?.());
      } else if (this.cursors.delete(cursor)) {
        callIsolated(() => following.onError?.(error));
      }
    }
  }

  fail(error: ProblemError): void {
    const cursors = [...this.cursors];
    this.cursors.clear();
    for (const { following } of cursors) callIsolated(() => following.onError?.(error));
  }

  private show(game: Game, events: Event[]): void {
    for (const cursor of this.cursors) {
      if (cursor.following.text && !game.text) continue;
      const newEvents = advance(cursor, events, game.seq);
      if (newEvents) callIsolated(() => cursor.following.onUpdate?.(game, newEvents));
    }
  }
}

/** Moves the cursor to `seq` and returns the events that are new to it, unless that leaves a gap. */
function advance(cursor: Cursor, events: Event[], seq: number): Event[] | null {
  const newEvents = events.filter((event) => event.seq > cursor.seq);
  if (cursor.seq + newEvents.length !== seq) return null;
  cursor.seq = seq;
  return newEvents;
}

/** Reports a callback's error as uncaught, as the DOM does, so that other callbacks still run. */
export function callIsolated(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
