import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import type { KeyedRequest, Requester } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { UniqueViolation } from '../../db/errors.js';
import type { Entrant } from '../../match/events.js';
import { create } from '../../match/lobby.js';
import {
  belongsToRematch,
  inviteesOf,
  isOver,
  isVisibleTo,
  keepsSeatFor,
  playersIn,
  requireSeat,
  seatOf,
  wrongStatus,
  type Match,
} from '../../match/match.js';
import { summaryFor } from '../../match/summary.js';
import type { BlockLookups } from '../accounts/index.js';
import type { Answer, Commands } from './commands.js';
import type { GameCache, NamedPosition } from './game-cache.js';
import type { Lobby } from './lobby.js';
import { bot, human, termsOf } from './new-game.js';
import { findLastRematch } from './queries/invitations.js';
import { findGames } from './queries/listings.js';
import type { Silence } from './silence.js';

/** A finished game has one rematch at a time: a new game that invites the same players. */
export class Rematches {
  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly commands: Commands,
    private readonly lobby: Lobby,
    private readonly blocks: BlockLookups,
    private readonly silence: Silence,
  ) {}

  /** The game's rematch, or else the last that was cancelled. */
  async find(playerId: string, id: string) {
    const { queries } = this.context.database;
    const played = (await this.cache.read(id)).match;
    requireSeat(played, playerId);
    const [current] = await findGames(queries, { rematchOf: id, take: 1 });
    const rematchId = current ?? (await findLastRematch(queries, playerId, id));
    if (rematchId === undefined) return { game: null, open: played.status === 'finished' };
    const rematch = await this.cache.read(rematchId);
    const { match, directory } = rematch;
    return {
      game: isVisibleTo(match, playerId) ? summaryFor(rematch, directory, playerId) : null,
      open: match.status === 'cancelled' || hasSeatFor(match, playerId),
    };
  }

  /** The first player to ask opens the rematch, and the others join it. */
  openOrJoin(
    requester: Requester,
    id: string,
    body: { entropy?: string; rated?: boolean },
  ): Promise<Answer> {
    const { playerId } = requester;
    const { entropy, rated = false } = body;
    const entrant = human(playerId, entropy);
    const operation = ['rematch', id, entropy, ...(rated ? ['rated'] : [])];
    return this.commands.runOnce(requester, operation, async (request) => {
      const game = await this.cache.read(id);
      const { match } = game;
      requireSeat(match, playerId);
      if (match.status !== 'finished') {
        const consequence = isOver(match) ? 'it has no rematch' : 'a rematch must wait for its end';
        throw wrongStatus(match, consequence);
      }

      const findRematch = () =>
        findGames(this.context.database.queries, { rematchOf: id, take: 1 });
      let [rematchId] = await findRematch();
      if (rematchId === undefined) {
        try {
          return await this.open(game, entrant, rated, request);
        } catch (error) {
          if (error instanceof UniqueViolation) [rematchId] = await findRematch();
          if (rematchId === undefined) throw error;
        }
      }
      return this.lobby.takeSeat(rematchId, entrant, null, request);
    });
  }

  private async open(
    game: NamedPosition,
    opener: Entrant,
    rated: boolean,
    request: KeyedRequest | null,
  ): Promise<NamedPosition> {
    const played = game.match;
    const bots = played.occupants.flatMap(({ level }) => level ?? []);
    const reservedFor = await this.playersOf(game, opener.playerId);
    const fewest = played.rules.seatRange(played.terms.options).min;
    const seats = Math.max(reservedFor.length + bots.length, fewest);
    await this.silence.checkChance(opener.playerId, opener.entropy);
    const copied = await this.silence.termsToCopy(opener.playerId, played);
    const name = copied.tournament ? null : copied.name;
    const terms = {
      ...termsOf({ ...copied, name, seats, bots, rated, seed: undefined }),
      invite: null,
      rematchOf: played.id,
      reservedFor,
    };
    const now = this.context.clock.now();
    const change = create(newId(now), terms, [opener, ...bots.map(bot)], now);
    return this.lobby.open(change, opener.playerId, request);
  }

  /** Leaves out those whom the opener has blocked, and those who were erased. */
  private async playersOf(
    { match: played, directory }: NamedPosition,
    openerId: string,
  ): Promise<string[]> {
    const blocked = await this.blocks.among(openerId, playersIn(played));
    const players = playersIn(played).filter(
      (id) => !blocked.has(id) && !directory.get(id)?.deleted,
    );
    // There is one rematch, so a blocked player who opened it would shut their blocker out.
    for (const id of players) {
      if (await this.blocks.has(id, openerId)) {
        throw new Refusal('forbidden', 'Only another player can open this rematch.');
      }
    }
    return players;
  }
}

/** Whoever declined or left may still come, while a seat is neither taken nor held. */
function hasSeatFor(rematch: Match, playerId: string): boolean {
  if (rematch.status !== 'lobby' || seatOf(rematch, playerId) !== null) return false;
  const isUnheld = rematch.occupants.length + inviteesOf(rematch).length < rematch.seats;
  return keepsSeatFor(rematch, playerId) || (isUnheld && belongsToRematch(rematch, playerId));
}
