import { ConnectionError, ProblemError } from './errors.js';
import { GameSubscription, callIsolated, type Following } from './game-subscription.js';
import {
  Connection,
  platformWebSocket,
  copyForSending,
  type WebSocketClass,
} from './connection.js';
import { delayAfter, isTransient, newKey, type RetryPolicy } from './retries.js';
import type {
  Action,
  ClientMessage,
  Game,
  Player,
  Problem,
  Schemas,
  ServerMessage,
} from './types.js';

const BAD_TOKEN_CLOSE_CODE = 1008;
/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 40_000;

/** `connecting` lasts only until the first attempt succeeds or fails. `closed` is final. */
export type SocketStatus = 'connecting' | 'online' | 'offline' | 'closed';

export interface SocketOptions {
  /** How long the server may say nothing before the connection counts as dead. */
  readonly silenceMs?: number;
  readonly WebSocket?: WebSocketClass;
}

export interface SocketEvents {
  status: SocketStatus;
  /** Signed in: once for each connection. */
  ready: Player;
  /** It is your turn in a game. Sent again after each reconnection, while it is still your turn. */
  turn: { gameId: string; promptId: string };
  /** A game holds a seat for you. Sent again after each reconnection, until you answer. */
  invitation: { gameId: string };
  /** You are invited to a tournament, or one of yours has started or ended. Sent only once. */
  tournament: { tournamentId: string; status: string };
  /** While you watch your games: `GET /v1/me/unread-chat` may have changed. */
  unreadChat: undefined;
  /** A refusal that belongs to no action or followed game, such as a revoked token. */
  error: ProblemError;
}

export interface LobbyWatcher {
  /** The open tables and the queue's counts: now, and after each change or reconnection. */
  onLobby(lobby: Schemas['LobbyMessage']): void;
  /** The lobby cannot be watched. No more callbacks will come. */
  onError?(error: ProblemError): void;
}

export interface GamesWatcher {
  /** Your games that changed. With `reload`, as at first and after a reconnection, read your lists. */
  onGames(news: Schemas['GamesMessage']): void;
  /** They cannot be watched. No more callbacks will come. */
  onError?(error: ProblemError): void;
}

/** Those who watch one thing. Its messages are `watchNAME`, with NAME as the `ref`, and `unwatchNAME`. */
interface Watch<Watcher = LobbyWatcher | GamesWatcher> {
  readonly name: 'Lobby' | 'Games';
  readonly watchers: Set<Watcher>;
  failures: number;
}

interface SocketSettings extends SocketOptions, RetryPolicy {
  readonly url: string;
  readonly token?: string | undefined;
}

interface PendingAction {
  readonly message: Schemas['ActMessage'];
  failures: number;
  resolve(seq: number): void;
  reject(error: Error): void;
}

/** Follows games and makes moves, across any number of dropped connections. */
export class OutcrySocket {
  private currentStatus: SocketStatus = 'connecting';
  private connection: Connection | undefined;
  private failures = 0;
  /** The server's last error about the connection itself, which may explain why it closes. */
  private connectionProblem: Problem | undefined;
  private lastRef = 0;
  private readonly followed = new Map<string, GameSubscription>();
  private readonly lobby: Watch<LobbyWatcher> = { name: 'Lobby', watchers: new Set(), failures: 0 };
  private readonly games: Watch<GamesWatcher> = { name: 'Games', watchers: new Set(), failures: 0 };
  private readonly watches: Watch[] = [this.lobby, this.games];
  private readonly pendingActions = new Map<string | number, PendingAction>();
  /** Retry timers. Cleared on disconnecting, since the next connection resends everything. */
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();
  private readonly listeners: { [E in keyof SocketEvents]: Set<(value: SocketEvents[E]) => void> } =
    {
      status: new Set(),
      ready: new Set(),
      turn: new Set(),
      invitation: new Set(),
      tournament: new Set(),
      unreadChat: new Set(),
      error: new Set(),
    };

  constructor(private readonly settings: SocketSettings) {
    void this.connect();
  }

  get status(): SocketStatus {
    return this.currentStatus;
  }

  /** Returns a function that removes the listener. */
  on<E extends keyof SocketEvents>(event: E, listener: (value: SocketEvents[E]) => void) {
    this.listeners[event].add(listener);
    return (): void => void this.listeners[event].delete(listener);
  }

  /** Gives each event and chat message once, in order. Returns a function that stops following. */
  follow(id: string, following: Following): () => void {
    const gameId = id.toLowerCase();
    const subscription = this.followed.get(gameId) ?? new GameSubscription(gameId);
    this.followed.set(gameId, subscription);
    const leave = subscription.add(following);
    this.subscribe(gameId);
    return () => {
      if (!leave() || !subscription.isEmpty) return;
      this.followed.delete(gameId);
      this.send({ type: 'unsubscribe', gameId });
    };
  }

  /** Returns a function that stops watching. */
  watchLobby(watcher: LobbyWatcher): () => void {
    return this.watch(this.lobby, watcher);
  }

  /** Watches the games that you sit in, host or are invited to. Returns a function that stops. */
  watchGames(watcher: GamesWatcher): () => void {
    return this.watch(this.games, watcher);
  }

  /**
   * Resolves to the game's seq once the move is committed. While offline it waits, so give the
   * action its `promptId`. The move is made only once, even if it has to be resent.
   */
  act(gameId: string, action: Action, idempotencyKey = newKey()): Promise<number> {
    if (this.currentStatus === 'closed') return Promise.reject(this.closedError());
    return new Promise((resolve, reject) => {
      const message = copyForSending({
        type: 'act',
        ref: ++this.lastRef,
        gameId,
        action,
        idempotencyKey,
      });
      this.pendingActions.set(message.ref, { message, failures: 0, resolve, reject });
      this.send(message);
    });
  }

  /** Reconnects at once. Call it when a page wakes or the network comes back. */
  reconnect(): void {
    if (this.currentStatus === 'closed') return;
    this.disconnect();
    void this.connect();
    if (this.currentStatus === 'online') this.setStatus('offline');
  }

  close(): void {
    this.disconnect();
    this.followed.clear();
    for (const { watchers } of this.watches) watchers.clear();
    for (const waiting of this.pendingActions.values()) waiting.reject(this.closedError());
    this.pendingActions.clear();
    this.setStatus('closed');
  }

  private async connect(): Promise<void> {
    const { url, token, silenceMs = SILENCE_MS, WebSocket } = this.settings;
    const Socket = await (WebSocket ?? platformWebSocket());
    if (this.currentStatus === 'closed' || this.connection) return;
    this.connectionProblem = undefined;
    this.connection = new Connection(new Socket(`${url.replace(/^http/, 'ws')}/v1/ws`), silenceMs, {
      onOpen: () =>
        token === undefined ? this.resume() : this.connection?.send({ type: 'auth', token }),
      onMessage: (message) => this.handleMessage(message),
      onDrop: (code) => (code === BAD_TOKEN_CLOSE_CODE ? this.close() : this.reconnectLater()),
    });
  }

  private reconnectLater(): void {
    this.disconnect();
    this.retryLater(this.failures++, this.connectionProblem, () => void this.connect());
    this.setStatus('offline');
  }

  private disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
    for (const timer of this.timers) clearTimeout(timer);
    this.timers.clear();
  }

  private resume(): void {
    for (const subscription of this.followed.values())
      this.connection?.send(subscription.subscribeMessage());
    for (const { message } of this.pendingActions.values()) this.connection?.send(message);
    for (const watch of this.watches)
      if (watch.watchers.size > 0) this.connection?.send(watchMessage(watch));
    this.setStatus('online');
  }

  private handleMessage(message: ServerMessage): void {
    if (message.type !== 'error') this.failures = 0;
    switch (message.type) {
      case 'ready':
        this.resume();
        this.emit('ready', message.player);
        break;
      case 'update':
        this.followed.get(message.gameId)?.update(message.game, message.events);
        break;
      case 'progress':
        this.progress(message);
        break;
      case 'events':
        this.followed.get(message.gameId)?.events(message.events, message.promptId);
        break;
      case 'chat':
        this.followed.get(message.gameId)?.chat(message.message);
        break;
      case 'chatDeleted':
        this.followed.get(message.gameId)?.chatDeleted(message.number);
        break;
      case 'turn':
        this.emit('turn', { gameId: message.gameId, promptId: message.promptId });
        break;
      case 'tournament':
        this.emit('tournament', { tournamentId: message.tournamentId, status: message.status });
        break;
      case 'invitation':
        this.emit('invitation', { gameId: message.gameId });
        break;
      case 'lobby':
        this.lobby.failures = 0;
        for (const watcher of this.lobby.watchers) callIsolated(() => watcher.onLobby(message));
        break;
      case 'games':
        this.games.failures = 0;
        for (const watcher of this.games.watchers) callIsolated(() => watcher.onGames(message));
        break;
      case 'unreadChat':
        this.emit('unreadChat', undefined);
        break;
      case 'ack':
        this.pendingActions.get(message.ref)?.resolve(message.seq);
        this.pendingActions.delete(message.ref);
        break;
      case 'heartbeat':
        for (const [gameId, seq] of Object.entries(message.games)) {
          if (seq > (this.followed.get(gameId)?.seq ?? seq)) this.subscribe(gameId);
        }
        break;
      case 'error':
        this.handleError(message);
    }
  }

  private progress({ gameId, events, changes, turn }: Schemas['ProgressMessage']): void {
    const promptId = (changes as Partial<Game>).you?.prompt?.id;
    this.followed.get(gameId)?.progress(changes, events);
    if (turn && promptId) this.emit('turn', { gameId, promptId });
  }

  private handleError({ ref, gameId, problem }: Schemas['ErrorMessage']): void {
    const watch = this.watches.find(({ name }) => name === ref);
    if (watch) {
      this.watchRefused(watch, problem);
    } else if (ref !== undefined) {
      this.actRefused(ref, problem);
    } else if (gameId !== undefined) {
      this.followRefused(gameId, problem);
    } else {
      this.connectionProblem = problem;
      this.emit('error', new ProblemError(problem));
    }
  }

  private actRefused(ref: string | number, problem: Problem): void {
    const waiting = this.pendingActions.get(ref);
    if (!waiting) return;
    if (this.shouldRetry(problem, waiting.failures)) {
      this.retryLater(waiting.failures++, problem, () => this.send(waiting.message));
    } else {
      this.pendingActions.delete(ref);
      waiting.reject(new ProblemError(problem));
    }
  }

  private followRefused(gameId: string, problem: Problem): void {
    const subscription = this.followed.get(gameId);
    if (!subscription) return;
    if (this.shouldRetry(problem, subscription.failures)) {
      this.retryLater(subscription.failures++, problem, () => this.subscribe(gameId));
    } else if (problem.errors?.some(({ field }) => field === 'after')) {
      subscription.rewind(new ProblemError(problem));
      if (this.followed.get(gameId)?.isEmpty) this.followed.delete(gameId);
      this.subscribe(gameId);
    } else {
      this.followed.delete(gameId);
      subscription.fail(new ProblemError(problem));
    }
  }

  private watch(watch: Watch, watcher: LobbyWatcher | GamesWatcher): () => void {
    watch.watchers.add(watcher);
    this.askFor(watch);
    return () => {
      if (watch.watchers.delete(watcher) && watch.watchers.size === 0)
        this.send({ type: `unwatch${watch.name}` });
    };
  }

  private watchRefused(watch: Watch, problem: Problem): void {
    if (this.shouldRetry(problem, watch.failures)) {
      this.retryLater(watch.failures++, problem, () => this.askFor(watch));
      return;
    }
    const watchers = [...watch.watchers];
    watch.watchers.clear();
    for (const watcher of watchers)
      callIsolated(() => watcher.onError?.(new ProblemError(problem)));
  }

  private askFor(watch: Watch): void {
    if (watch.watchers.size > 0) this.send(watchMessage(watch));
  }

  /** A 429 or 503 is retried without limit. A 500 may be a bug, so it gets only `retries` tries. */
  private shouldRetry(problem: Problem, failures: number): boolean {
    return isTransient(problem) && (problem.status !== 500 || failures < this.settings.retries);
  }

  private subscribe(gameId: string): void {
    const subscription = this.followed.get(gameId);
    if (subscription) this.send(subscription.subscribeMessage());
  }

  /** Does nothing while offline: `resume` sends the subscriptions and pending actions later. */
  private send(message: ClientMessage): void {
    if (this.currentStatus === 'online') this.connection?.send(message);
  }

  private retryLater(failures: number, problem: Problem | undefined, task: () => void): void {
    const run = () => {
      this.timers.delete(timer);
      task();
    };
    const timer = setTimeout(run, delayAfter(failures, this.settings, problem));
    this.timers.add(timer);
  }

  private closedError(): Error {
    const problem = this.connectionProblem;
    return problem?.code === 'unauthenticated' || problem?.code === 'suspended'
      ? new ProblemError(problem)
      : new ConnectionError('The socket was closed before an answer came.');
  }

  private setStatus(status: SocketStatus): void {
    if (status === this.currentStatus) return;
    this.currentStatus = status;
    this.emit('status', status);
  }

  private emit<E extends keyof SocketEvents>(event: E, value: SocketEvents[E]): void {
    for (const listener of [...this.listeners[event]]) callIsolated(() => listener(value));
  }
}

/** An action's `ref` is a number, so this one cannot be mistaken for it. */
function watchMessage({ name }: Watch): ClientMessage {
  return { type: `watch${name}`, ref: name };
}
