import { setTimeout as delay } from 'node:timers/promises';
import { BotError } from '../../bots/arena/arena-bot.js';
import { RestartingBot } from '../../bots/arena/restarting-bot.js';
import type { BotSpec } from '../../bots/arena/series.js';
import { builtInAction } from '../../bots/built-in.js';
import { RandomSource } from '../../bots/random-source.js';
import { eachItem, isProblem, Outcry, runBot } from '../../client/index.js';
import type { Action, Bot, Event, Game, InvitationRule } from '../../client/index.js';
import { rulesOf } from '../../engine/registry.js';
import type { GameView } from '../../match/view.js';

/** A bot does not say when it is ready. One that is mistyped or broken usually ends within this. */
const START_UP_MS = 1500;

export interface SessionSettings {
  readonly client: Outcry;
  readonly playerId: string;
  readonly spec: BotSpec;
  readonly timeoutSeconds: number;
  readonly acceptInvitation: InvitationRule | undefined;
}

/** Plays every game of one player with one bot, and prints how each ends. */
export class BotSession {
  /** Aborted to end the session early, with a BotError if the bot is at fault. */
  readonly stopping = new AbortController();
  readonly tally = { games: 0, wins: 0 };
  private readonly outside: RestartingBot | null;
  readonly bot: Bot;
  /** By game that has ended: resolves once the bot has been told. */
  private readonly reports = new Map<string, Promise<void>>();

  constructor(private readonly settings: SessionSettings) {
    const { client, spec, timeoutSeconds, acceptInvitation } = settings;
    const onRestart = ({ message }: BotError) =>
      console.error(`${spec.name} ${message}\nStarting it again.`);
    this.outside =
      spec.kind === 'builtIn' ? null : new RestartingBot(spec, timeoutSeconds, onRestart);
    this.outside?.onFailedStart((fault) => this.stopping.abort(fault));
    this.bot = runBot((game, events) => this.choose(game, events), {
      // With the usual retries: it reconnects by itself, and a move that gets a 500 should be given up.
      client: new Outcry({ url: client.url, token: client.token }),
      acceptInvitation,
      onGameOver: (game) => void this.report(game),
      onError: (error, gameId) => this.fail(error, gameId),
    });
    this.bot.done.then(
      () => this.stopping.abort(new Error('The server has closed this player out.')),
      (error: unknown) => this.stopping.abort(error),
    );
    this.bot.socket.on('status', (status) => {
      if (status === 'offline') console.error(`Lost ${client.url}. Waiting for it to come back.`);
    });
    this.stopping.signal.addEventListener('abort', () => this.bot.stop());
  }

  /** Gives the bot a moment in which to fail to start. */
  async warmUp(): Promise<void> {
    if (this.outside) await delay(START_UP_MS, null, { signal: this.stopping.signal });
  }

  /** Resolves once a game is over, and the bot has been told. */
  async finished(gameId: string): Promise<void> {
    await this.report(await this.bot.finished(gameId));
  }

  /** Waits until the player is in no game under way. */
  async finishAll(): Promise<void> {
    for (let ids; (ids = await this.gamesUnderWay()).length > 0;) {
      await Promise.all(ids.map((id) => this.finished(id)));
    }
    await Promise.all(this.reports.values());
  }

  async gamesUnderWay(): Promise<string[]> {
    const { client, playerId } = this.settings;
    const { signal } = this.stopping;
    const ids: string[] = [];
    const games = eachItem((cursor) =>
      client.get('/v1/games', { query: { mine: true, status: 'active', cursor }, signal }),
    );
    for await (const { id, players } of games) {
      if (players.some((seat) => seat.id === playerId && seat.control !== 'resigned')) ids.push(id);
    }
    return ids;
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await this.outside?.close();
  }

  private async choose(turn: Game, events: Event[]): Promise<Action> {
    const { spec } = this.settings;
    const game = turn as GameView;
    const action =
      spec.kind === 'builtIn'
        ? builtInAction(spec.name, game, () => events, RandomSource.unpredictable())
        : await this.outside?.choose(game, () => events);
    return action as Action;
  }

  private report(game: Game): Promise<void> {
    const report =
      this.reports.get(game.id) ??
      this.announce(game).catch((error: unknown) => this.fail(error, game.id));
    this.reports.set(game.id, report);
    return report;
  }

  private async announce(game: Game): Promise<void> {
    const { id, type, seats, result, you } = game;
    const mine = result?.standings.find(({ seat }) => seat === you?.seat);
    if (!mine) return;
    this.tally.games++;
    this.tally.wins += Number(mine.rank === 1);
    const { name, words } = rulesOf(type);
    const place = `${name}, place ${mine.rank} of ${seats}, ${words.score(mine.total)}`;
    console.log(`${mine.rank === 1 ? 'Won' : 'Lost'} ${this.linkTo(id)} (${place})`);

    if (!this.outside?.wantsResults) return;
    // Read again, as they now have their secrets.
    const events = await this.settings.client.events(id);
    await this.outside.gameOver(game as GameView, () => events);
  }

  private fail(error: unknown, gameId: string | null): void {
    if (this.stopping.signal.aborted) return;
    const where = gameId === null ? '' : `\n\n  Game: ${this.linkTo(gameId)}`;
    if (error instanceof BotError) {
      this.stopping.abort(new BotError(error.message + where));
    } else if (isProblem(error, 'illegal_action')) {
      const legal = `\n  Legal: ${JSON.stringify(error.problem.legal)}`;
      this.stopping.abort(new BotError(`played an illegal move. ${error.message}${where}${legal}`));
    } else {
      console.error(`${String(error)}${where}`);
    }
  }

  private linkTo(gameId: string): string {
    return `${this.settings.client.url}/#/games/${gameId}`;
  }
}
