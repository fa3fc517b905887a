import { isProblem } from './errors.js';
import type { OutcrySocket } from './socket.js';
import { controlIn, isMyTurn, isOver } from './turns.js';
import type { Action, Event, Game, Turn } from './types.js';

/** Picks a move, given the Game and all of its events so far, as your seat may see them. */
export type Strategy = (game: Turn, events: Event[]) => Action | Promise<Action>;

export interface SeatListener {
  onGameOver(game: Game): void;
  /** A stand-in has the seat, and the strategy is free to play again. */
  onStandIn(): void;
  /** A move failed. The bot still answers later prompts. */
  onMoveError(error: unknown): void;
  /** The game can no longer be followed. */
  onFollowError(error: unknown): void;
}

/** The game moved on while the strategy was running. The next update brings any new prompt. */
const TOO_LATE = ['stale_prompt', 'not_your_turn', 'wrong_status'];

/** A bot's seat in one game. Calls the strategy once for each prompt, one prompt at a time. */
export class BotSeat {
  private game: Game | undefined;
  private events: Event[] = [];
  private answered: string | undefined;
  private thinking = false;
  private hasStandIn = false;
  private lastMoveFailed = false;

  constructor(
    private readonly socket: OutcrySocket,
    private readonly gameId: string,
    private readonly strategy: Strategy,
    private readonly listener: SeatListener,
  ) {
    this.follow();
  }

  private follow(): void {
    const unfollow = this.socket.follow(this.gameId, {
      onUpdate: (game, events) => {
        this.game = game;
        this.events.push(...events);
        this.hasStandIn = controlIn(game) === 'standIn';
        if (isOver(game)) {
          unfollow();
          this.hasStandIn = false;
          this.listener.onGameOver(game);
        } else if (!this.thinking) {
          void this.answerPrompts();
        }
      },
      onEvents: (events, promptId) => {
        this.events.push(...events);
        if (promptId === null) this.game = undefined;
      },
      onRewind: () => {
        this.game = this.answered = undefined;
        this.events = [];
      },
      onError: (error) => this.listener.onFollowError(error),
    });
  }

  private async answerPrompts(): Promise<void> {
    this.thinking = true;
    for (let turn = this.openTurn(); turn; turn = this.openTurn()) {
      this.answered = turn.you.prompt.id;
      this.lastMoveFailed = false;
      await this.answer(turn).catch((error: unknown) => {
        if (this.socket.status === 'closed' || isProblem(error, ...TOO_LATE)) return;
        this.lastMoveFailed = true;
        this.listener.onMoveError(error);
      });
    }
    this.thinking = false;
    // A strategy that is still busy, or fails, would only make the others sit through more timeouts.
    if (this.hasStandIn && !this.lastMoveFailed) this.listener.onStandIn();
  }

  private openTurn(): Turn | undefined {
    const { game } = this;
    if (!game || !isMyTurn(game) || this.socket.status === 'closed') return undefined;
    return game.you.prompt.id === this.answered ? undefined : game;
  }

  private async answer(turn: Turn): Promise<void> {
    const promptId = turn.you.prompt.id;
    const action: unknown = await this.strategy(turn, this.events.slice(0, turn.seq));
    if (typeof action !== 'object' || action === null) {
      throw new TypeError(`The strategy returned ${String(action)}, which is not an action.`);
    }
    await this.socket.act(this.gameId, { ...(action as Action), promptId });
  }
}
