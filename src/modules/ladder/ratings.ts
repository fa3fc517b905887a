import { z } from 'zod';
import type { Context } from '../../common/context.js';
import { pageOf, parseCursor, type PageRequest } from '../../common/pages.js';
import type { Match } from '../../match/match.js';
import type { Player } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import { placingsOf, ratedPlacings } from './placings.js';
import { findLeaders, findRatingsOf, type RankedRating } from './queries/ranks.js';
import { findLedgerOf, findLedgerOfGame } from './queries/ratings.js';
import { PROVISIONAL_GAMES } from './skill.js';

const leaderPlace = z.tuple([z.number(), z.guid()]);
const typePlace = z.string().regex(/^[\w-]+$/);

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

  async leaderboard({ type, kind, limit, cursor }: RatingQuery & { type: string }) {
    const { queries } = this.context.database;
    const rows = await findLeaders(
      queries,
      type,
      parseCursor(cursor, leaderPlace),
      limit + 1,
      kind,
    );
    const page = pageOf(rows, limit, ({ rating, playerId }) => [rating, playerId]);
    return { ...page, items: await this.named(page.items) };
  }

  async of(playerId: string, { kind, limit, cursor }: RatingQuery) {
    const { queries } = this.context.database;
    const afterType = parseCursor(cursor, typePlace);
    await this.players.get(playerId);
    const rows = await findRatingsOf(queries, playerId, afterType, limit + 1, kind);
    const page = pageOf(rows, limit, ({ type }) => type);
    return { ...page, items: await this.named(page.items) };
  }

  async historyOf(
    playerId: string,
    viewer: string | null,
    { type, limit, cursor }: PageRequest & { type?: string },
  ) {
    const { queries } = this.context.database;
    const before = parseCursor(cursor, z.int32());
    await this.players.get(playerId);
    const rows = await findLedgerOf(queries, playerId, {
      type,
      before,
      take: limit + 1,
      withPrivate: viewer === playerId,
    });
    const page = pageOf(rows, limit, ({ number }) => number);
    const items = page.items.map((entry) => ({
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
    return { ...page, items };
  }

  async ofGame(gameId: string, viewer: string | null) {
    const { match } = await this.games.readIfVisible(gameId, viewer);
    const entries = await findLedgerOfGame(this.context.database.queries, gameId);
    const changes = match.occupants.flatMap(({ playerId }, seat) => {
      const entry = entries.find((row) => row.playerId === playerId);
      if (!entry) return [];
      const { rank, ratedRank, finishedByBot, rating, priorRating } = entry;
      return [
        {
          seat,
          playerId,
          ratedRank: ratedRank ?? rank,
          finishedByBot,
          change: rating - priorRating,
          rating,
        },
      ];
    });
    return { gameId, status: changes.length > 0 ? 'rated' : whyUnchanged(match), changes };
  }

  private async named(rows: readonly RankedRating[]) {
    const directory = await this.players.directoryOf(rows.map(({ playerId }) => playerId));
    return rows.flatMap(({ playerId, ...standing }) => {
      const player = directory.get(playerId);
      return player
        ? [{ player, ...standing, provisional: standing.games < PROVISIONAL_GAMES }]
        : [];
    });
  }
}

function whyUnchanged(match: Match): (typeof RATING_STATUSES)[number] {
  if (!match.terms.rated) return 'unrated';
  if (match.status !== 'finished') return 'unfinished';
  return ratedPlacings(placingsOf(match)).length > 0 ? 'pending' : 'tooFewMoved';
}
