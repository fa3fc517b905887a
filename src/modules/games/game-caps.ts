import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { KeyedQueue } from '../../common/keyed-queue.js';
import { isLeftToBots } from '../../match/match.js';
import type { Decide } from './decide.js';
import { BOTS_ONLY_GAMES_CAP, OPEN_GAMES_CAP } from './limits.js';
import { countOpenGames, type GameCounts } from './queries/listings.js';
import type { TournamentLookups } from './tournament-lookups.js';

/** The caps on the games that a player sits in, hosts or organises. Requests that race may each pass one. */
export class GameCaps {
  private readonly turns = new KeyedQueue();

  constructor(
    private readonly context: Context,
    private readonly tournaments: TournamentLookups,
  ) {}

  /** Null if the caps are off. */
  async countHeld(playerId: string): Promise<GameCounts | null> {
    if (!this.context.settings.limits) return null;
    const seated = await countOpenGames(this.context.database.queries, playerId);
    const organised = await this.tournaments.countOrganisedGames(playerId);
    return { open: seated.open + organised.open, botsOnly: seated.botsOnly + organised.botsOnly };
  }

  /** How many more the player may hold. */
  async roomLeft(playerId: string): Promise<GameCounts> {
    const held = await this.countHeld(playerId);
    return {
      open: held ? OPEN_GAMES_CAP.max - held.open : Infinity,
      botsOnly: held ? BOTS_ONLY_GAMES_CAP.max - held.botsOnly : Infinity,
    };
  }

  /** For whatever may leave a game wholly to bots, so that a player's requests cannot all pass that cap. */
  oneAtATime<T>(playerId: string, request: () => Promise<T>): Promise<T> {
    return this.context.settings.limits ? this.turns.run(playerId, request) : request();
  }

  /** Has `run` decide a command, which is refused if it leaves one game too many to bots. */
  withinBotCap<T>(playerId: string, decide: Decide, run: (capped: Decide) => Promise<T>) {
    return this.oneAtATime(playerId, async () => {
      const held = await this.countHeld(playerId);
      return run((game, now) => {
        const change = decide(game, now);
        if (held && isLeftToBots(change.match) && !isLeftToBots(game.match)) {
          requireBelowCap(BOTS_ONLY_GAMES_CAP, held.botsOnly);
        }
        return change;
      });
    });
  }

  async requireRoom(playerId: string, withBots: boolean): Promise<void> {
    const held = await this.countHeld(playerId);
    if (held) requireBelowCap(OPEN_GAMES_CAP, held.open);
    if (held && withBots) requireBelowCap(BOTS_ONLY_GAMES_CAP, held.botsOnly);
  }
}
