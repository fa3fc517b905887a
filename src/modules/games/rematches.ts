import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import type { KeyedRequest, Requester } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { UniqueViolation } from '../../db/errors.js';
import type { Entrant } from '../../match/events.js';
import { create } from '../../match/lobby.js';
import { isOver, playersIn, requireSeat, wrongStatus, type Match } from '../../match/match.js';
import type { BlockLookups } from '../accounts/index.js';
import type { Answer, Commands } from './commands.js';
import type { GameCache, NamedPosition } from './game-cache.js';
import type { Lobby } from './lobby.js';
import { bot, human, termsOf } from './new-game.js';
import { findGames } from './queries/listings.js';

interface RematchRequest {
  readonly entropy?: string;
  readonly rated?: boolean;
}

/** A finished game has one rematch at a time: a new game that invites the same players. */
export class Rematches {
  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly commands: Commands,
    private readonly lobby: Lobby,
    private readonly blocks: BlockLookups,
  ) {}

  /** The first player to ask opens the rematch, and the others join it. */
  openOrJoin(requester: Requester, id: string, body: RematchRequest): Promise<Answer> {
    const { playerId } = requester;
    const { entropy, rated = false } = body;
    const entrant = human(playerId, entropy);
    const operation = ['rematch', id, entropy, ...(rated ? ['rated'] : [])];
    return this.commands.runOnce(requester, operation, async (request) => {
      const { match } = await this.cache.read(id);
      requireSeat(match, playerId);
      if (match.status !== 'finished') {
        throw wrongStatus(
          match,
          isOver(match) ? 'it has no rematch' : 'a rematch must wait for its end',
        );
      }

      const findRematch = () =>
        findGames(this.context.database.queries, { rematchOf: id, take: 1 });
      let [rematchId] = await findRematch();
      if (rematchId === undefined) {
        try {
          return await this.open(match, entrant, rated, request);
        } catch (error) {
          if (error instanceof UniqueViolation) [rematchId] = await findRematch();
          if (rematchId === undefined) throw error;
        }
      }
      return this.lobby.takeSeat(rematchId, entrant, null, request);
    });
  }

  private async open(
    played: Match,
    opener: Entrant,
    rated: boolean,
    request: KeyedRequest | null,
  ): Promise<NamedPosition> {
    const bots = played.occupants.flatMap(({ level }) => level ?? []);
    const reservedFor = await this.playersOf(played, opener.playerId);
    const fewest = played.rules.seatRange(played.terms.options).min;
    const seats = Math.max(reservedFor.length + bots.length, fewest);
    const name = played.terms.tournament ? null : played.terms.name;
    const terms = {
      ...termsOf({ ...played.terms, name, seats, bots, rated, seed: undefined }),
      invite: null,
      rematchOf: played.id,
      reservedFor,
    };
    const now = this.context.clock.now();
    return this.lobby.open(
      create(newId(now), terms, [opener, ...bots.map(bot)], now),
      opener.playerId,
      request,
    );
  }

  /** There is one rematch, so a blocked player who opened it would shut their blocker out. */
  private async playersOf(played: Match, openerId: string): Promise<string[]> {
    const players = await this.blocks.welcomeTo(openerId, playersIn(played));
    for (const id of players) {
      if (await this.blocks.has(id, openerId)) {
        throw new Refusal('forbidden', 'Only another player can open this rematch.');
      }
    }
    return players;
  }
}
