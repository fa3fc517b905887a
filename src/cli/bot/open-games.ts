import { EventEmitter, once } from 'node:events';
import { LRUCache } from 'lru-cache';
import { isOver, type Event, type Game, type OutcrySocket } from '../../client/index.js';
import { controlIn } from '../../client/turns.js';

/** A game that is paused for longer, or a lobby that has waited for longer, holds nothing up. */
const IDLE_MS = 10 * 60_000;
/** A ticket or a list may name a game after its end was seen. A player can have 1,000 at once. */
const ENDED_GAMES_KEPT = 2000;

type Outcome = 'played' | 'failed';

interface OpenGame {
  /** Null until the first update. */
  game: Game | null;
  /** Whether the player has made a move of their own, in this run or an earlier one. */
  hasMoved: boolean;
  /** Whether the bot failed at its last prompt. */
  hasFailed: boolean;
  /** When a lobby gives up its place. */
  readonly idleAt: number;
  close(): void;
}

export interface OpenGamesListener {
  /** The server took a move of the bot's. */
  onMove(): void;
  /** `previous` is null for the first update. */
  onUpdate(game: Game, previous: Game | null): void;
  /** Once for each game that is over, or that the player has resigned from. */
  onEnd(game: Game): void;
}

/** Follows the games that one player has yet to finish, and counts the places that they take. */
export class OpenGames {
  private readonly open = new Map<string, OpenGame>();
  private readonly ended = new LRUCache<string, Outcome>({ max: ENDED_GAMES_KEPT });
  private readonly changes = new EventEmitter();
  private starting = 0;

  constructor(
    private readonly socket: OutcrySocket,
    private readonly listener: OpenGamesListener,
  ) {}

  get ids(): string[] {
    return [...this.open.keys()];
  }

  /** A ticket takes one too, as it may be matched at any moment. */
  get placesTaken(): number {
    return this.starting + this.ids.filter((id) => this.takesAPlace(id)).length;
  }

  get(id: string): Readonly<OpenGame> | undefined {
    return this.open.get(id);
  }

  takesAPlace(id: string): boolean {
    const entry = this.open.get(id);
    if (!entry || entry.hasFailed) return false;
    return entry.game?.status === 'lobby' ? Date.now() < entry.idleAt : !isParked(entry.game);
  }

  /** Undefined while the bot is playing it. */
  outcomeOf(id: string): Outcome | undefined {
    const entry = this.open.get(id);
    if (entry) return entry.hasFailed ? 'failed' : undefined;
    return this.ended.get(id) ?? 'played';
  }

  /** Holds a place while a game is found, and then follows it. */
  async start(findGame: () => Promise<string>): Promise<string> {
    this.starting++;
    const id = await findGame().finally(() => this.starting--);
    this.follow(id);
    return id;
  }

  follow(id: string): void {
    if (this.open.has(id) || this.ended.has(id)) return;
    const timer = setTimeout(() => this.changes.emit('change'), IDLE_MS + 1000).unref();
    const unfollow = this.socket.follow(id, {
      onUpdate: (game, events) => this.update(entry, game, events),
      onEvents: (events) => this.noteMoves(entry, entry.game, events),
      onRewind: () => (entry.game = null),
      onError: () => this.forget(id),
    });
    const entry: OpenGame = {
      game: null,
      hasMoved: false,
      hasFailed: false,
      idleAt: Date.now() + IDLE_MS,
      close: () => {
        clearTimeout(timer);
        unfollow();
      },
    };
    this.open.set(id, entry);
  }

  markFailed(id: string): void {
    const entry = this.open.get(id);
    if (entry) entry.hasFailed = true;
    this.changes.emit('change');
  }

  /** Does nothing if its end is already known. */
  end(game: Game): void {
    const entry = this.open.get(game.id);
    if (!entry) return;
    this.ended.set(game.id, entry.hasFailed ? 'failed' : 'played');
    this.listener.onEnd(game);
    this.forget(game.id);
  }

  forget(id: string): void {
    this.open.get(id)?.close();
    this.open.delete(id);
    this.changes.emit('change');
  }

  async until(condition: () => boolean, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    while (!condition()) {
      await once(this.changes, 'change', { signal }).catch(() => signal.throwIfAborted());
    }
  }

  private update(entry: OpenGame, game: Game, events: Event[]): void {
    const previous = entry.game;
    this.noteMoves(entry, game, events);
    entry.game = game;
    if (game.you === null && game.status !== 'lobby') this.forget(game.id);
    else if (isOver(game) || controlIn(game) === 'resigned') this.end(game);
    else this.listener.onUpdate(game, previous);
    this.changes.emit('change');
  }

  private noteMoves(entry: OpenGame, game: Game | null, events: Event[]): void {
    const seat = game?.you?.seat;
    const isOwn = ({ data }: Event) => 'by' in data && data.by === 'player' && data.seat === seat;
    if (!events.some(isOwn)) return;
    entry.hasMoved = true;
    // The first update has the moves of earlier runs.
    if (entry.game === null) return;
    entry.hasFailed = false;
    this.listener.onMove();
  }
}

/** Whether it is paused for long enough that the bot should get on with something else. */
function isParked(game: Game | null): boolean {
  return Date.parse(game?.pausedUntil ?? '') - Date.now() > IDLE_MS;
}
