import type { Action } from '../../engine/rules.js';
import type { EventView } from '../../match/event-view.js';
import type { GameView } from '../../match/view.js';
import { BotError } from './arena-bot.js';
import { OutsideBot, type OutsideSpec } from './outside-bot.js';

export const TRIES_FOR_A_MOVE = 3;

/**
 * A user's bot on a server, where games run side by side and should outlive a crash. It is asked
 * one thing at a time, and is started again after a fault.
 */
export class RestartingBot {
  private bot: OutsideBot;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private wasAsked = false;

  constructor(
    private readonly spec: OutsideSpec,
    private readonly timeoutSeconds: number,
    private readonly onRestart: (fault: BotError) => void,
  ) {
    this.bot = this.start();
  }

  /** For a bot that ends before it is asked anything, as with a mistyped command. */
  onFailedStart(tell: (fault: BotError) => void): void {
    void this.bot.ended.then((how) => {
      if (!this.wasAsked && !this.isClosed) tell(new BotError(how));
    });
  }

  get wantsResults(): boolean {
    return this.bot.wantsResults;
  }

  choose(game: GameView, events: () => EventView[]): Promise<Action> {
    return this.inTurn((bot) => bot.choose(game, events));
  }

  gameOver(game: GameView, events: () => EventView[]): Promise<void> {
    return this.inTurn((bot) => bot.gameOver(game, events));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.bot.dismiss();
  }

  private inTurn<T>(ask: (bot: OutsideBot) => Promise<T>): Promise<T> {
    this.wasAsked = true;
    const answer = this.queue.then(() => this.withRestarts(ask));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async withRestarts<T>(ask: (bot: OutsideBot) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await ask(this.bot);
      } catch (error) {
        if (this.isClosed || !(error instanceof BotError)) throw error;
        // Even after the last try: a late answer must not be taken for that of another game.
        const { wantsResults } = this.bot;
        this.bot.kill();
        this.bot = Object.assign(this.start(), { wantsResults });
        if (tries === TRIES_FOR_A_MOVE) throw error;
        this.onRestart(error);
      }
    }
  }

  private start(): OutsideBot {
    return new OutsideBot(this.spec, this.timeoutSeconds, { onServer: true });
  }
}
