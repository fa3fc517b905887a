import type { Context } from '../../common/context.js';
import type { Match } from '../../match/match.js';
import type { GameCache } from './game-cache.js';
import { findFirstGame } from './queries/typed-text.js';
import type { TournamentLookups } from './tournament-lookups.js';

/** Who typed a game's title and card names, and in which game. A rematch only copies them. */
export type SourceOfText = (match: Match) => Promise<{ first: Match; authorId: string }>;

export function textSourceFinder(
  { database }: Context,
  cache: GameCache,
  tournaments: TournamentLookups,
): SourceOfText {
  return async (match) => {
    const { rematchOf } = match.terms;
    const first = rematchOf
      ? (await cache.read(await findFirstGame(database.queries, rematchOf))).match
      : match;
    const { tournament } = first.terms;
    // A rematch copies a tournament's cards, and not its name.
    const authorId = tournament
      ? await tournaments.authorOfOptions(tournament.id)
      : first.creatorId;
    if (authorId === null) throw new Error(`Game ${first.id} has no creator`);
    return { first, authorId };
  };
}
