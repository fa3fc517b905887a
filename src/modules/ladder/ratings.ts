import { z } from 'zod';
import type { Context } from '../../common/context.js';
import { byField, readPage, type PageRequest } from '../../common/pages.js';
import type { Match } from '../../match/match.js';
import { playerIn, type Player } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import { placingsOf, ratedPlacings } from './placings.js';
import { findLeaders, findRatingsOf, type RankedRating } from './queries/ranks.js';
import { findLedgerOf, findLedgerOfGame } from './queries/ratings.js';
import { PROVISIONAL_GAMES } from './skill.js';

const BY_RATING = {
  schema: z.tuple([z.number(), z.guid()]),
  positionOf: ({ rating, player }: { rating: number; player: Player }) => [rating, player.id],
};
const BY_TYPE = byField('type', z.string().regex(/^[\w-]+$/));

export const RATING_STATUSES = [
  'rated',
  'pending',
  'tooFewMoved',
  'unfinished',
  'unrated',
] as const;

type RatingQuery = PageRequest & { kind?: Player['kind'] };

/** Reads the ratings and their ledger. All of it is public, but for the entries of private games. */
export class Ratings {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
    private readonly games: Pick<Games, 'readIfVisible'>,
  ) {}

  leaderboard({ type, kind, ...page }: RatingQuery & { type: string }) {
    return readPage(page, BY_RATING, async (after, take) =>
      this.named(await findLeaders(this.context.database.queries, type, after, take, kind)),
    );
  }

  of(playerId: string, { kind, ...page }: RatingQuery) {
    return readPage(page, BY_TYPE, async (after, take) => {
      await this.players.get(playerId);
      return this.named(
        await findRatingsOf(this.context.database.queries, playerId, after, take, kind),
      );
    });
  }

  historyOf(playerId: string, viewer: string | null, query: PageRequest & { type?: string }) {
    const { queries } = this.context.database;
    return readPage(query, byField('number', z.int32()), async (before, take) => {
      await this.players.get(playerId);
      const filter = { type: query.type, before, take };
      return (await findLedgerOf(queries, playerId, filter, viewer === playerId)).map((entry) => ({
        number: entry.number,
        gameId: entry.gameId,
        type: entry.type,
        finishedAt: entry.finishedAt.toISOString(),
        seats: entry.seats,
        rank: entry.rank,
        change: entry.rating - entry.priorRating,
        rating: entry.rating,
        mu: entry.mu,
        sigma: entry.sigma,
      }));
    });
  }

  async ofGame(gameId: string, viewer: string | null) {
    const { match } = await this.games.readIfVisible(gameId, viewer);
    const entries = await findLedgerOfGame(this.context.database.queries, gameId);
    const changes = match.occupants.flatMap(({ playerId }, seat) => {
      const entry = entries.find((row) => row.playerId === playerId);
      if (!entry) return [];
      const { rank, ratedRank, finishedByBot, rating, priorRating } = entry;
      const change = rating - priorRating;
      return { seat, playerId, ratedRank: ratedRank ?? rank, finishedByBot, change, rating };
    });
    return { gameId, status: changes.length > 0 ? 'rated' : whyUnchanged(match), changes };
  }

  private async named(rows: readonly RankedRating[]) {
    const directory = await this.players.directoryOf(rows.map(({ playerId }) => playerId));
    return rows.map(({ playerId, ...standing }) => ({
      player: playerIn(directory, playerId),
      ...standing,
      provisional: standing.games < PROVISIONAL_GAMES,
    }));
  }
}

function whyUnchanged(match: Match): (typeof RATING_STATUSES)[number] {
  if (!match.terms.rated || match.status === 'cancelled') return 'unrated';
  if (match.status !== 'finished') return 'unfinished';
  return ratedPlacings(placingsOf(match)).length > 0 ? 'pending' : 'tooFewMoved';
}
