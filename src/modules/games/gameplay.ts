import { requireBelowCap } from '../../common/caps.js';
import type { KeyedRequest, Requester } from '../../common/idempotency.js';
import { KeyedQueue } from '../../common/keyed-queue.js';
import type { Action, StandingOrder } from '../../engine/rules.js';
import { botOf, isOver, promptFor, type Match } from '../../match/match.js';
import * as moves from '../../match/moves.js';
import * as pauses from '../../match/pauses.js';
import type { GameView } from '../../match/view.js';
import type { Commands } from './commands.js';
import type { Deadlines } from './deadlines.js';
import type { Command } from './decide.js';
import type { GameCache, NamedPosition } from './game-cache.js';
import type { GameCaps } from './game-caps.js';
import { BOTS_ONLY_GAMES_CAP } from './limits.js';
import type { Answer, PlayerCommands } from './player-commands.js';

export interface SentAction extends Action {
  readonly promptId?: string;
}

/** What a seated player can do in a running game. */
export class Gameplay {
  private readonly resignations = new KeyedQueue();

  constructor(
    private readonly caps: GameCaps,
    private readonly cache: GameCache,
    private readonly commands: Commands,
    private readonly playerCommands: PlayerCommands,
    private readonly deadlines: Deadlines,
  ) {}

  /** Returns the position rather than a view, as the socket's ack needs only its seq. */
  act(requester: Requester, id: string, action: SentAction): Promise<Answer> {
    const { playerId } = requester;
    return this.playerCommands.once(requester, ['act', id, action], (request) => {
      const answering = (promptId: string | null): Command => ({
        request,
        decide: this.deadlines.sparingBanks((game, now) =>
          moves.act(game, { playerId, action, promptId }, now),
        ),
      });
      if (action.promptId !== undefined) return this.commands.run(id, answering(action.promptId));

      // It answers the prompt that stands now, so that a double click cannot answer the next one.
      return this.commands.runAsOfArrival(id, ({ match }) => answering(promptFor(match, playerId)));
    });
  }

  setOrder(requester: Requester, id: string, order: StandingOrder): Promise<GameView> {
    const decide = this.deadlines.sparingBanks((game, now) =>
      moves.setOrder(game, requester.playerId, order, now),
    );
    return this.playerCommands.run(requester, id, ['setOrder', order], decide);
  }

  withdrawOrder(requester: Requester, id: string): Promise<GameView> {
    return this.playerCommands.run(requester, id, ['withdrawOrder'], (game, now) =>
      moves.withdrawOrder(game, requester.playerId, now),
    );
  }

  /** Serialised per player, so that concurrent resignations cannot all pass the cap. */
  resign(requester: Requester, id: string): Promise<GameView> {
    const { playerId } = requester;
    return this.playerCommands.onceAsView(requester, ['resign', id], (request) =>
      this.resignations.run(playerId, () => this.resignWithinCap(playerId, id, request)),
    );
  }

  reclaim(requester: Requester, id: string): Promise<GameView> {
    return this.playerCommands.run(requester, id, ['reclaim'], (game, now) =>
      moves.reclaim(game, requester.playerId, now),
    );
  }

  finish(requester: Requester, id: string): Promise<GameView> {
    return this.playerCommands.run(requester, id, ['finish'], (game, now) =>
      moves.finish(game, requester.playerId, now),
    );
  }

  pause(requester: Requester, id: string, until: number): Promise<GameView> {
    const { playerId } = requester;
    return this.playerCommands.onceAsView(requester, ['pause', until, id], async (request) => {
      // A person need not ask programs, few of which would answer. A program must ask everyone.
      const { directory } = await this.cache.read(id);
      const programs = [...directory.values()].filter(({ kind }) => kind === 'bot');
      const excused =
        directory.get(playerId)?.kind === 'human' ? programs.map((one) => one.id) : [];
      return this.commands.run(id, {
        request,
        decide: (game, now) => pauses.pause(game, { playerId, until, excused }, now),
      });
    });
  }

  declinePause(requester: Requester, id: string): Promise<GameView> {
    return this.playerCommands.run(requester, id, ['declinePause'], (game, now) =>
      pauses.declinePause(game, requester.playerId, now),
    );
  }

  resume(requester: Requester, id: string): Promise<GameView> {
    return this.playerCommands.run(requester, id, ['resume'], (game, now) =>
      pauses.resume(game, requester.playerId, now),
    );
  }

  private async resignWithinCap(
    playerId: string,
    id: string,
    request: KeyedRequest | null,
  ): Promise<NamedPosition> {
    const held = await this.caps.countHeld(playerId);
    return this.commands.run(id, {
      request,
      decide(game, now) {
        const change = moves.resign(game, playerId, now);
        if (held && isLeftToBots(change.match) && !isLeftToBots(game.match)) {
          requireBelowCap(BOTS_ONLY_GAMES_CAP, held.botsOnly);
        }
        return change;
      },
    });
  }
}

function isLeftToBots(match: Match): boolean {
  return !isOver(match) && match.occupants.every((occupant) => botOf(occupant) !== null);
}
