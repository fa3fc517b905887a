import { setTimeout as delay } from 'node:timers/promises';
import { BotError } from '../../bots/arena/arena-bot.js';
import { RestartingBot } from '../../bots/arena/restarting-bot.js';
import type { BotSpec } from '../../bots/arena/series.js';
import { builtInAction } from '../../bots/built-in.js';
import { RandomSource } from '../../bots/random-source.js';
import type { Action, Event, Game } from '../../client/index.js';
import type { GameView } from '../../match/view.js';
import type { Shutdown } from './shutdown.js';

/** A bot does not say when it is ready. One that is mistyped or broken usually ends within this. */
const START_UP_MS = 1500;

/** The bot that the command was given: a built-in one, or the user's own in its process. */
export class LocalBot {
  readonly name: string;
  private readonly outside: RestartingBot | null;

  constructor(
    private readonly spec: BotSpec,
    timeoutSeconds: number,
    private readonly shutdown: Shutdown,
  ) {
    this.name = spec.name;
    const onRestart = ({ message }: BotError) =>
      console.error(`${spec.name} ${message}\nStarting it again.`);
    this.outside =
      spec.kind === 'builtIn' ? null : new RestartingBot(spec, timeoutSeconds, onRestart);
    this.outside?.onFailedStart(({ message }) =>
      shutdown.stop(new BotError(`${spec.name} ${message}`)),
    );
    // At once, as a server that is down can keep the command from ending in good order.
    shutdown.stopping.addEventListener('abort', () => void this.close());
  }

  get wantsResults(): boolean {
    return this.outside?.wantsResults ?? false;
  }

  /** Gives it a moment in which to fail to start, before any game depends on it. */
  async warmUp(): Promise<void> {
    if (this.outside) await delay(START_UP_MS, null, { signal: this.shutdown.stopping });
  }

  async choose(turn: Game, events: Event[]): Promise<Action> {
    const { spec } = this;
    const game = turn as GameView;
    const action =
      spec.kind === 'builtIn'
        ? builtInAction(spec.name, game, () => events, RandomSource.unpredictable())
        : await this.outside?.choose(game, () => events);
    return action as Action;
  }

  async gameOver(game: Game, events: Event[]): Promise<void> {
    await this.outside?.gameOver(game as GameView, () => events);
  }

  async close(): Promise<void> {
    await this.outside?.close();
  }
}
