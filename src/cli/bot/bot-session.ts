import { counted } from '../../base/words.js';
import { BotError } from '../../bots/arena/arena-bot.js';
import { eachItem, isProblem, Outcry, runBot } from '../../client/index.js';
import type { Bot, Game, Player, SocketStatus, Summary } from '../../client/index.js';
import { controlIn } from '../../client/turns.js';
import { rulesOf } from '../../engine/registry.js';
import { UserError } from '../user-error.js';
import type { LocalBot } from './local-bot.js';
import { OpenGames } from './open-games.js';
import type { Shutdown } from './shutdown.js';
import type { SignedIn } from './sign-in.js';
import { Wait } from './wait.js';

export interface SessionSettings extends SignedIn {
  readonly bot: LocalBot;
  readonly shutdown: Shutdown;
  /** Without it, no invitation is answered. */
  readonly accepts?: (game: Summary, session: BotSession) => Promise<boolean>;
  /** Is given a line as each game ends. */
  readonly onResult?: (line: string) => void;
  /** The bot has failed in a game, and that has been reported. */
  readonly onFault?: (game: Game | null) => void;
}

/** Plays every game of one player with one bot, and gives up any that the bot cannot play. */
export class BotSession {
  readonly client: Outcry;
  readonly me: Player;
  readonly shutdown: Shutdown;
  readonly runner: Bot;
  readonly games: OpenGames;
  readonly tally = { games: 0, wins: 0, faults: 0 };
  /** What must be done before the command exits, such as resigning. */
  private readonly chores = new Set<Promise<void>>();
  /** Whether the server has taken a move of the bot's since it started or last failed. */
  private isWorking = false;
  private isClosed = false;
  private outage: Wait | null = null;

  constructor(private readonly settings: SessionSettings) {
    const { client, me, bot, shutdown, accepts } = settings;
    this.client = client;
    this.me = me;
    this.shutdown = shutdown;
    this.runner = runBot((game, events) => bot.choose(game, events), {
      // With the usual retries: it reconnects by itself, and a move that gets a 500 should be given up.
      client: new Outcry({ url: client.url, token: client.token }),
      acceptInvitation: accepts && ((game) => accepts(game, this)),
      onError: (error, gameId) => this.fail(error, gameId),
    });
    const { socket, done } = this.runner;
    this.games = new OpenGames(socket, {
      onMove: () => (this.isWorking = true),
      onUpdate: (game, previous) => this.tellOfChanges(game, previous),
      onEnd: (game) => this.addChore(game.id, this.announce(game)),
    });
    socket.on('turn', ({ gameId }) => this.games.follow(gameId));
    socket.on('status', (status) => this.tellOfOutage(status));
    done.then(
      () => this.isClosed || shutdown.stop(new UserError(`The server has shut ${me.name} out.`)),
      (error: unknown) => shutdown.stop(error),
    );
    shutdown.stopping.addEventListener('abort', () => this.close());
  }

  /** Finds the player's games under way, as the socket tells only of those that wait on them. */
  async findGames(): Promise<void> {
    const signal = this.shutdown.stopping;
    const games = eachItem((cursor) =>
      this.client.get('/v1/games', { query: { mine: true, status: 'active', cursor }, signal }),
    );
    for await (const { id, players } of games) {
      if (players.some((seat) => seat.id === this.me.id && seat.control !== 'resigned'))
        this.games.follow(id);
    }
  }

  /** Waits for its games to end, except those that the bot failed in, or that are long paused. */
  async finishGames({ waitsOutPauses = false } = {}): Promise<void> {
    const { games, shutdown } = this;
    await this.leaveLobbies();
    await this.findGames();
    const isAwaited = (id: string) =>
      games.takesAPlace(id) ||
      (waitsOutPauses && !shutdown.finishing.aborted && games.outcomeOf(id) === undefined);
    let lastGames: string[] | undefined;
    const left = () => (lastGames ?? games.ids).filter(isAwaited).length;
    const wait = new Wait(() => `for ${counted(left(), 'game')} to end`);
    await games
      .until(() => left() === 0, shutdown.finishing)
      .catch(() => {
        // A tournament would go on dealing it new ones.
        lastGames = games.ids;
        return games.until(() => left() === 0, shutdown.stopping);
      })
      .finally(() => wait.end());
    await Promise.all(this.chores);
    for (const id of games.ids) {
      const advice = `To resume it, run again as ${this.me.name}.`;
      console.error(`Leaving ${this.linkTo(id)} unfinished. ${advice}`);
    }
  }

  close(): void {
    this.isClosed = true;
    this.runner.stop();
  }

  /** Those whose invitations it accepted, as they might start once it has gone. */
  private async leaveLobbies(): Promise<void> {
    const { games, shutdown } = this;
    await games.until(() => games.ids.every((id) => games.get(id)?.game), shutdown.stopping);
    for (const id of games.ids) {
      if (games.get(id)?.game?.status !== 'lobby') continue;
      // One that has just started is found again, with the other games.
      games.forget(id);
      await this.client
        .post('/v1/games/{id}/leave', { path: { id }, signal: shutdown.stopping })
        .catch((error: unknown) => {
          if (!isProblem(error)) throw error;
        });
    }
  }

  private async announce(game: Game): Promise<void> {
    const { bot, onResult } = this.settings;
    const { id, type, seats, result, you } = game;
    if (controlIn(game) === 'resigned') {
      this.tally.games++;
      onResult?.(`Resigned ${this.linkTo(id)}`);
      return;
    }
    if (game.status === 'cancelled') onResult?.(`Cancelled ${this.linkTo(id)}`);
    const mine = result?.standings.find(({ seat }) => seat === you?.seat);
    if (!mine) return;
    this.tally.games++;
    this.tally.wins += Number(mine.rank === 1);
    const { name, words } = rulesOf(type);
    const place = `${name}, place ${mine.rank} of ${seats}, ${words.score(mine.total)}`;
    onResult?.(`${mine.rank === 1 ? 'Won' : 'Lost'} ${this.linkTo(id)} (${place})`);

    // Read again, as they now have their secrets.
    if (bot.wantsResults) await bot.gameOver(game, await this.client.events(id));
  }

  private fail(error: unknown, gameId: string | null): void {
    this.report(error, gameId);
    const isBots = error instanceof BotError || isProblem(error, 'illegal_action');
    if (isBots && gameId !== null && !this.isClosed) this.giveUp(gameId);
  }

  private giveUp(id: string): void {
    const entry = this.games.get(id);
    if (!entry) return;
    // Resigning is for good, so a bot that fails everywhere must not cost the games that it has begun.
    const resigns = this.isWorking || !entry.hasMoved;
    this.isWorking = false;
    if (!entry.hasFailed) this.tally.faults++;
    this.games.markFailed(id);
    if (resigns) this.addChore(id, this.resign(id));
    else console.error('Leaving that move to the clock, as the bot may be failing in every game.');
    this.settings.onFault?.(entry.game);
  }

  private async resign(id: string): Promise<void> {
    const signal = this.shutdown.stopping;
    this.games.end(await this.client.post('/v1/games/{id}/resign', { path: { id }, signal }));
  }

  private addChore(gameId: string, work: Promise<void>): void {
    const chore: Promise<void> = work
      .catch((error: unknown) => this.report(error, gameId))
      .finally(() => this.chores.delete(chore));
    this.chores.add(chore);
  }

  private report(error: unknown, gameId: string | null): void {
    if (this.isClosed) return;
    const { name } = this.settings.bot;
    const where = gameId === null ? '' : `\n  Game: ${this.linkTo(gameId)}`;
    if (isProblem(error, 'illegal_action')) {
      const legal = `\n  Legal: ${JSON.stringify(error.problem.legal)}`;
      console.error(`${name} played an illegal move. ${error.message}${where}${legal}`);
    } else {
      console.error(
        (error instanceof BotError ? `${name} ${error.message}` : String(error)) + where,
      );
    }
  }

  private tellOfChanges(game: Game, previous: Game | null): void {
    const link = this.linkTo(game.id);
    if (game.pausedUntil !== (previous?.pausedUntil ?? null)) {
      const until = game.pausedUntil;
      console.error(until ? `${link} is paused until ${until}.` : `${link} is no longer paused.`);
    }
    const hasStandIn = controlIn(game) === 'standIn';
    if (hasStandIn !== (controlIn(previous) === 'standIn')) {
      console.error(`${hasStandIn ? 'A stand-in has the seat' : 'Took the seat back'} in ${link}`);
    }
  }

  private tellOfOutage(status: SocketStatus): void {
    const { url } = this.client;
    if (status === 'offline') console.error(`Lost ${url}.`);
    if (status === 'online' && this.outage) console.error(`${url} is back.`);
    this.outage?.end();
    this.outage = status === 'offline' ? new Wait(`for ${url} to come back`) : null;
  }

  private linkTo(gameId: string): string {
    return `${this.client.url}/#/games/${gameId}`;
  }
}
