import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import type { Action } from '../../engine/rules.js';
import type { Seat } from '../../engine/seats.js';
import type { Change } from '../../match/draft.js';
import { showEvents, type EventView } from '../../match/event-view.js';
import type { BotLevel, StoredEvent } from '../../match/events.js';
import { botsWaitedOn, isLeftToBots, promptIdOf, type Match } from '../../match/match.js';
import { actAsBot } from '../../match/moves.js';
import { showGameToBot, type Directory, type GameView } from '../../match/view.js';
import type { Decide } from './decide.js';
import type { HostedGame } from './game-cache.js';
import { MAX_EXPERT_EVENTS, MAX_REPLIES } from './limits.js';

/** A bot is given its seat's view and events, and so can know nothing else. */
type Asked = [level: BotLevel, game: GameView, events: () => EventView[]];

export interface Bots {
  choose(...asked: [...Asked, ownerId: string]): Promise<Action>;
  /** Null for a level that takes time to think. */
  chooseAtOnce(...asked: Asked): Action | null;
  close(): Promise<void>;
}

export interface BotSeat {
  readonly seat: Seat;
  readonly level: BotLevel;
}

/** Makes the built-in bots' choices into moves. A bot that fails makes the harmless move. */
export class BotMoves {
  constructor(
    private readonly log: Context['log'],
    private readonly bots: Bots,
  ) {}

  async think(game: HostedGame, bot: BotSeat, ownerId: string): Promise<Decide> {
    const { match, directory, events } = game;
    try {
      const asked = ask(match, directory, () => events, bot);
      return this.moveOf(match, bot, await this.bots.choose(...asked, ownerId));
    } catch (error) {
      return this.afterFailure(match, bot, error);
    }
  }

  /**
   * Adds the moves of bots that need no time to think, so that a player waits for one commit and not
   * several. `earlier` has the events between the committed game and the change.
   */
  withReplies(
    { match, events, directory }: HostedGame,
    earlier: readonly StoredEvent[],
    change: Change,
    now: number,
  ): Change {
    // A lobby's directory may lack the player who has just joined.
    if (match.status !== 'active' || change.events.length === 0) return change;
    // Nobody waits for a game that is left to bots, so it takes its turn with its owner's others.
    if (isLeftToBots(change.match)) return change;
    const log = () => events.concat(earlier, change.events);
    for (let replies = 0; replies < MAX_REPLIES; replies++) {
      const reply = this.nextReply(change.match, directory, log)?.(change, now);
      if (!reply) break;
      change = { ...reply, events: change.events.concat(reply.events) };
    }
    return change;
  }

  private nextReply(match: Match, directory: Directory, log: () => readonly StoredEvent[]) {
    for (const bot of botsWaitedOn(match)) {
      try {
        const action = this.bots.chooseAtOnce(...ask(match, directory, log, bot));
        if (action) return this.moveOf(match, bot, action);
      } catch (error) {
        return this.afterFailure(match, bot, error);
      }
    }
    return null;
  }

  /** Only the rules' own errors drop the chosen move. After a failed commit, the sweep tries again. */
  private moveOf(match: Match, bot: BotSeat, action: Action): Decide {
    return (game, now) => {
      try {
        return actAsBot(game, { seat: bot.seat, promptId: promptIdOf(match), action }, now);
      } catch (error) {
        return this.afterFailure(match, bot, error)(game, now);
      }
    };
  }

  private afterFailure(match: Match, { seat, level }: BotSeat, error: unknown): Decide {
    // A refusal's own words may name the bot's cards, and logs get no secrets.
    const err = error instanceof Refusal ? new Error(`Refused with ${error.code}`) : error;
    this.log.error({ err, gameId: match.id, level }, 'A bot failed, so it plays the harmless move');
    return (game, now) => actAsBot(game, { seat, promptId: promptIdOf(match), action: null }, now);
  }
}

function ask(
  match: Match,
  directory: Directory,
  log: () => readonly StoredEvent[],
  { seat, level }: BotSeat,
): Asked {
  return [
    level === 'expert' && match.seq > MAX_EXPERT_EVENTS ? 'steady' : level,
    showGameToBot(match, directory, seat),
    () => showEvents(match, log(), seat),
  ];
}
