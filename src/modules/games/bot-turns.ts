import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import type { DueWork } from '../../common/due-work.js';
import { KeyedQueue } from '../../common/keyed-queue.js';
import type { Action } from '../../engine/rules.js';
import type { Seat } from '../../engine/seats.js';
import { showEvents, type EventView } from '../../match/event-view.js';
import type { BotLevel } from '../../match/events.js';
import { botsWaitedOn, promptIdOf, type Match } from '../../match/match.js';
import { actAsBot } from '../../match/moves.js';
import { showGameToBot, type GameView } from '../../match/view.js';
import type { Commands } from './commands.js';
import type { Decide } from './decide.js';
import type { HostedGame } from './game-cache.js';
import { MAX_EXPERT_EVENTS } from './limits.js';

const TASK = "take a bot's turn";
/** Games that are left to bots run flat out, and would otherwise fill every batch of commits. */
const COMMITS_AT_ONCE_PER_OWNER = 8;

export interface Bots {
  choose(
    level: BotLevel,
    game: GameView,
    events: () => EventView[],
    ownerId: string,
  ): Promise<Action>;
  close(): Promise<void>;
}

/** Takes the built-in bots' turns: at once after a commit here, or when the sweep finds one left. */
export class BotTurns {
  private readonly thinking = new Set<string>();
  private readonly commitsByOwner = new KeyedQueue(COMMITS_AT_ONCE_PER_OWNER);

  constructor(
    private readonly context: Context,
    private readonly commands: Commands,
    private readonly bots: Bots,
    private readonly sweep: DueWork,
  ) {
    commands.on('committed', (game) => this.take(game));
  }

  take(game: HostedGame): void {
    for (const { seat, level } of botsWaitedOn(game.match)) {
      const turn = `${game.match.id} ${game.match.promptSeq} ${seat}`;
      if (this.thinking.has(turn)) continue;
      this.thinking.add(turn);
      this.context.background.run(TASK, async () => {
        await this.sweep.attempt(game.match.id, () => this.move(game, seat, level), TASK);
        this.thinking.delete(turn);
      });
    }
  }

  private async move(hosted: HostedGame, seat: Seat, level: BotLevel): Promise<void> {
    const { match, events, directory } = hosted;
    const promptId = promptIdOf(match);
    const ownerId = ownerOf(match);
    const logFailure = (error: unknown) => {
      // A refusal's own words may name the bot's cards, and logs get no secrets.
      const err = error instanceof Refusal ? new Error(`Refused with ${error.code}`) : error;
      this.context.log.error(
        { err, gameId: match.id, level },
        'A bot failed, so it plays the harmless move',
      );
    };

    let action: Action | null = null;
    try {
      // A bot is given its seat's view and events, and so can know nothing else.
      const view = showGameToBot(match, directory, seat);
      const playsAs = level === 'expert' && match.seq > MAX_EXPERT_EVENTS ? 'steady' : level;
      const seen = () => showEvents(match, events, seat);
      action = await this.bots.choose(playsAs, view, seen, ownerId);
    } catch (error) {
      logFailure(error);
    }

    // Only the rules' own errors drop the chosen move. After a failed commit, the sweep tries again.
    const decide: Decide = (game, now) => {
      try {
        return actAsBot(game, { seat, promptId, action }, now);
      } catch (error) {
        logFailure(error);
        return actAsBot(game, { seat, promptId, action: null }, now);
      }
    };
    await this.commitsByOwner.run(ownerId, () => this.commands.run(match.id, decide));
  }
}

/** Whose share a game's bots use: its organiser's, or its creator's even after they resign. */
function ownerOf(match: Match): string {
  return match.terms.tournament?.organiserId ?? match.creatorId ?? match.id;
}
