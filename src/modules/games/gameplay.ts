import type { StandingOrder } from '../../engine/open-auction.js';
import type { Action } from '../../engine/rules.js';
import { botOf, isOver, promptFor, type Match } from '../../match/match.js';
import * as play from '../../match/moves.js';
import type { GameView } from '../../match/view.js';
import { countOpenGames } from './queries/listings.js';
import { answerTo, runFor, type Requester } from './player-commands.js';
import { requireFewLeftToBots } from '../../common/caps.js';
import type { Answer, Commands } from './commands.js';
import type { Context } from '../../common/context.js';
import type { HostedGame } from './game-cache.js';
import { keyed, type KeyedRequest } from '../../common/idempotency.js';
import type { JointMoves } from './joint-moves.js';
import { KeyedQueue } from '../../common/keyed-queue.js';

export interface SentAction extends Action {
  readonly promptId?: string;
}

export class Gameplay {
  private readonly resignations = new KeyedQueue();

  constructor(
    private readonly context: Context,
    private readonly commands: Commands,
    private readonly moves: JointMoves,
  ) {}

  /** Returns the position rather than a view, as the socket's ack needs only its seq. */
  act({ playerId, key }: Requester, id: string, action: SentAction): Promise<Answer> {
    const request = keyed(playerId, key, 'act', id, action);
    let promptId: string | null | undefined = action.promptId;
    return this.commands.orFirstAnswer(request, () =>
      this.moves.run(id, {
        request,
        readFirst: promptId === undefined,
        decide(game, now) {
          if (promptId === undefined) promptId = promptFor(game.match, playerId);
          return play.act(game, { playerId, action, promptId }, now);
        },
      }),
    );
  }

  setOrder(requester: Requester, id: string, order: StandingOrder): Promise<GameView> {
    return runFor(this.commands, requester, id, ['setOrder', order], (game, now) =>
      play.setOrder(game, requester.playerId, order, now),
    );
  }

  withdrawOrder(requester: Requester, id: string): Promise<GameView> {
    return runFor(this.commands, requester, id, ['withdrawOrder'], (game, now) =>
      play.withdrawOrder(game, requester.playerId, now),
    );
  }

  /** One player's take turns within a node, or any number sent together would all pass the cap. */
  resign({ playerId, key }: Requester, id: string): Promise<GameView> {
    const request = keyed(playerId, key, 'resign', id);
    return this.resignations.join(playerId, (turn) =>
      answerTo(this.commands, playerId, request, async () => {
        await turn;
        return this.resignWithinCap(playerId, id, request);
      }),
    );
  }

  reclaim(requester: Requester, id: string): Promise<GameView> {
    return runFor(this.commands, requester, id, ['reclaim'], (game, now) =>
      play.reclaim(game, requester.playerId, now),
    );
  }

  private async resignWithinCap(
    playerId: string,
    id: string,
    request: KeyedRequest | null,
  ): Promise<HostedGame> {
    const { settings, database } = this.context;
    const held = settings.limits ? await countOpenGames(database.queries, playerId) : null;
    return this.commands.run(id, {
      request,
      decide(game, now) {
        const change = play.resign(game, playerId, now);
        if (held && isLeftToBots(change.match) && !isLeftToBots(game.match)) {
          requireFewLeftToBots(held.botsOnly);
        }
        return change;
      },
    });
  }
}

function isLeftToBots(match: Match): boolean {
  return !isOver(match) && match.occupants.every((occupant) => botOf(occupant) !== null);
}
