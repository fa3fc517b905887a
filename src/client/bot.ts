import { invitationAnswerer, type InvitationRule } from './bot-invitations.js';
import { BotSeat, type Strategy } from './bot-seat.js';
import { eachItem, Outcry } from './client.js';
import { ConnectionError, isProblem } from './errors.js';
import type { OutcrySocket, SocketOptions } from './socket.js';
import type { Game, Player } from './types.js';

export type { InvitationRule, Strategy };

export interface BotOptions extends SocketOptions {
  /** Signed in. By default it is made from the environment's OUTCRY_URL and OUTCRY_TOKEN. */
  readonly client?: Outcry;
  /** Decides on each invitation, those to rematches too. Without it, none is answered. */
  readonly acceptInvitation?: InvitationRule;
  onGameOver?(game: Game): void;
  /** The strategy threw, or its move was refused. By default this goes to the console. */
  onError?(error: unknown, gameId: string | null): void;
}

interface Waiter {
  resolve(game: Game): void;
  reject(error: unknown): void;
}

/** Plays every game that the client's player sits in, now or later, until it is stopped. */
export function runBot(strategy: Strategy, options: BotOptions = {}): Bot {
  const client = options.client ?? clientFromEnvironment();
  if (client.token === undefined) {
    throw new TypeError('A bot needs a token: pass a signed-in `client`, or set OUTCRY_TOKEN.');
  }
  return new Bot(strategy, client, options);
}

export class Bot {
  /** Resolves after `stop`. Rejects if the server refuses the token. */
  readonly done: Promise<void>;
  readonly socket: OutcrySocket;
  private readonly stopping = new AbortController();
  /** The games being played, each with its pending `finished` calls. */
  private readonly playing = new Map<string, Waiter[]>();
  private reclaims = Promise.resolve();

  constructor(
    private readonly strategy: Strategy,
    private readonly client: Outcry,
    private readonly options: BotOptions,
  ) {
    this.socket = client.connect(options);
    this.socket.on('turn', ({ gameId }) => this.startPlaying(gameId));
    this.socket.on('ready', (player) => void this.findStandIns(player));
    const { acceptInvitation: rule } = options;
    const { signal } = this.stopping;
    if (rule) this.socket.on('invitation', invitationAnswerer(client, rule, signal, this.report));
    this.done = new Promise((resolve, reject) => {
      this.socket.on('error', (error) => {
        if (error.code !== 'unauthenticated') {
          this.report(error, null);
          return;
        }
        // Pending `finished` calls get the error, so `done` must not be an unhandled rejection.
        if ([...this.playing.values()].flat().length > 0) this.done.catch(() => undefined);
        reject(error);
        this.end(error);
      });
      this.socket.on('status', (status) => {
        if (status !== 'closed') return;
        this.end(new ConnectionError('The bot was stopped before the game ended.'));
        resolve();
      });
    });
  }

  /** Resolves to a game once it is over. Rejects if a move in it fails, or the bot stops first. */
  finished(gameId: string): Promise<Game> {
    return new Promise((resolve, reject) => {
      this.stopping.signal.throwIfAborted();
      this.startPlaying(gameId.toLowerCase()).push({ resolve, reject });
    });
  }

  /** Does not end the games. A new bot with the same token resumes them. */
  stop(): void {
    this.socket.close();
  }

  private startPlaying(gameId: string): Waiter[] {
    const known = this.playing.get(gameId);
    if (known) return known;

    const waiters: Waiter[] = [];
    this.playing.set(gameId, waiters);
    const fail = (error: unknown) => {
      if (waiters.length === 0 || this.options.onError) this.report(error, gameId);
      for (const waiter of waiters.splice(0)) waiter.reject(error);
    };
    new BotSeat(this.socket, gameId, this.strategy, {
      onGameOver: (game) => {
        this.playing.delete(gameId);
        for (const waiter of waiters) waiter.resolve(game);
        this.options.onGameOver?.(game);
      },
      onStandIn: () => this.reclaim(gameId),
      onMoveError: fail,
      onFollowError: (error) => {
        this.playing.delete(gameId);
        fail(error);
      },
    });
    return waiters;
  }

  /** No `turn` comes for a game in which a stand-in took the seat while the bot was away. */
  private async findStandIns(me: Player): Promise<void> {
    const { signal } = this.stopping;
    const games = eachItem((cursor) =>
      this.client.get('/v1/games', { query: { mine: true, status: 'active', cursor }, signal }),
    );
    try {
      for await (const { id, players } of games) {
        if (players.some((seat) => seat.id === me.id && seat.control === 'standIn'))
          this.startPlaying(id);
      }
    } catch (error) {
      if (!signal.aborted) this.report(error, null);
    }
  }

  /** One at a time, as a bot that was away may have hundreds to make. */
  private reclaim(id: string): void {
    const { signal } = this.stopping;
    this.reclaims = this.reclaims.then(async () => {
      try {
        await this.client.post('/v1/games/{id}/reclaim', { path: { id }, signal });
      } catch (error) {
        // It is `forbidden` to a player who was removed from the game's tournament.
        if (!signal.aborted && !isProblem(error, 'wrong_status', 'forbidden'))
          this.report(error, id);
      }
    });
  }

  private end(reason: Error): void {
    this.stopping.abort(reason);
    for (const waiter of [...this.playing.values()].flat()) waiter.reject(reason);
    this.playing.clear();
    this.socket.close();
  }

  private readonly report = (error: unknown, gameId: string | null): void => {
    if (this.options.onError) this.options.onError(error, gameId);
    else console.error(gameId === null ? 'The bot:' : `The bot, in game ${gameId}:`, error);
  };
}

function clientFromEnvironment(): Outcry {
  const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
  return new Outcry({ url: process?.env.OUTCRY_URL, token: process?.env.OUTCRY_TOKEN });
}
