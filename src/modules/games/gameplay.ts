import { Refusal } from '../../base/refusal.js';
import type { Requester } from '../../common/idempotency.js';
import type { Uptime } from '../../common/uptime.js';
import type { Action, StandingOrder } from '../../engine/rules.js';
import { areBanksInUse } from '../../match/clock.js';
import { promptFor, type Position } from '../../match/match.js';
import * as moves from '../../match/moves.js';
import { creditOutages } from '../../match/outages.js';
import type { Answer, Commands } from './commands.js';
import type { Decide } from './decide.js';
import type { GameCache } from './game-cache.js';
import type { GameCaps } from './game-caps.js';
import type { TournamentLookups } from './tournament-lookups.js';

/** The commands of a running game that need more than the game itself to decide. */
export class Gameplay {
  constructor(
    private readonly uptime: Uptime,
    private readonly cache: GameCache,
    private readonly commands: Commands,
    private readonly caps: GameCaps,
    private readonly tournaments: TournamentLookups,
  ) {}

  /** A move, from the route or the socket. */
  act(requester: Requester, id: string, action: Action & { promptId?: string }): Promise<Answer> {
    const { playerId } = requester;
    return this.commands.runOnce(requester, ['act', id, action], (request) => {
      const answering = (promptId: string | null) =>
        this.afterOutageCredit((game, now) => moves.act(game, { playerId, action, promptId }, now));
      const { promptId } = action;
      if (promptId !== undefined) return this.commands.run(id, answering(promptId), request);

      // It answers the prompt that stands now, so that a double click cannot answer the next one.
      const pinned = ({ match }: Position) => answering(promptFor(match, playerId));
      return this.commands.runAsOfArrival(id, pinned, request);
    });
  }

  setOrder(playerId: string, id: string, order: StandingOrder): Promise<Answer> {
    const decide = this.afterOutageCredit((game, now) =>
      moves.setOrder(game, playerId, order, now),
    );
    return this.commands.run(id, decide);
  }

  resign(requester: Requester, id: string): Promise<Answer> {
    const { playerId } = requester;
    const decide: Decide = (game, now) => moves.resign(game, playerId, now);
    return this.commands.runOnce(requester, ['resign', id], (request) =>
      this.caps.withinBotCap(playerId, decide, (capped) => this.commands.run(id, capped, request)),
    );
  }

  reclaim(requester: Requester, id: string): Promise<Answer> {
    const { playerId } = requester;
    return this.commands.runOnce(requester, ['reclaim', id], async (request) => {
      const { tournament } = (await this.cache.read(id)).match.terms;
      const isRemoved = tournament && (await this.tournaments.hasRemoved(tournament.id, playerId));
      const decide: Decide = (game, now) => {
        const change = moves.reclaim(game, playerId, now);
        if (!isRemoved) return change;
        throw new Refusal(
          'forbidden',
          "The tournament's organiser removed you, so a bot keeps your seat.",
        );
      };
      return this.commands.run(id, decide, request);
    });
  }

  /** Safe to repeat. */
  async leaveTournament(id: string, playerId: string): Promise<void> {
    await this.commands.run(id, (game, now) => moves.leaveTournament(game, playerId, now));
  }

  /**
   * A move may come before its game has been given back the time lost to an outage. So that the
   * player's time bank does not pay for the outage, that time is given back first.
   */
  private afterOutageCredit(move: Decide): Decide {
    return (game, now) => {
      if (!areBanksInUse(game.match, now)) return move(game, now);
      if (!this.uptime.isUp) {
        const detail = 'The server is working out the time lost to an outage: try again.';
        throw new Refusal('unavailable', detail, { retryAfter: 1 });
      }
      const credited = creditOutages(game, this.uptime.outages, now);
      const { match, orders, events } = move(credited, now);
      return { match, orders, events: [...credited.events, ...events] };
    };
  }
}
