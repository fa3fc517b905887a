import type { Context } from '../../common/context.js';
import type { DueWork } from '../../common/due-work.js';
import { KeyedQueue } from '../../common/keyed-queue.js';
import { botsWaitedOn, type Match } from '../../match/match.js';
import type { BotMoves, BotSeat } from './bot-moves.js';
import type { Commands } from './commands.js';
import type { HostedGame } from './game-cache.js';

const TASK = "take a bot's turn";
/** Games that are left to bots run flat out, and would otherwise fill every batch of commits. */
const COMMITS_AT_ONCE_PER_OWNER = 8;

/** Takes the turns that a commit left to built-in bots: at once here, or when the sweep finds one. */
export class BotTurns {
  private readonly thinking = new Set<string>();
  private readonly commitsByOwner = new KeyedQueue(COMMITS_AT_ONCE_PER_OWNER);

  constructor(
    private readonly context: Context,
    private readonly commands: Commands,
    private readonly bots: BotMoves,
    private readonly sweep: DueWork,
  ) {
    commands.on('committed', (game) => this.take(game));
  }

  take(game: HostedGame): void {
    for (const bot of botsWaitedOn(game.match)) {
      const turn = `${game.match.id} ${game.match.promptSeq} ${bot.seat}`;
      if (this.thinking.has(turn)) continue;
      this.thinking.add(turn);
      this.context.background.run(TASK, async () => {
        await this.sweep.attempt(game.match.id, () => this.move(game, bot), TASK);
        this.thinking.delete(turn);
      });
    }
  }

  private async move(game: HostedGame, bot: BotSeat): Promise<void> {
    const ownerId = ownerOf(game.match);
    const decide = await this.bots.think(game, bot, ownerId);
    await this.commitsByOwner.run(ownerId, () => this.commands.run(game.match.id, decide));
  }
}

/** Whose share a game's bots use: its organiser's, or its creator's even after they resign. */
function ownerOf(match: Match): string {
  return match.terms.tournament?.organiserId ?? match.creatorId ?? match.id;
}
