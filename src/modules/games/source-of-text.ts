import type { Context } from '../../common/context.js';
import type { Match } from '../../match/match.js';
import type { GameCache } from './game-cache.js';
import { findFirstGame } from './queries/typed-text.js';

/** Who typed a game's title and card names, and in which game. A rematch only copies them. */
export async function sourceOfText({ database }: Context, cache: GameCache, match: Match) {
  const { rematchOf } = match.terms;
  const first = rematchOf
    ? (await cache.read(await findFirstGame(database.queries, rematchOf))).match
    : match;
  const authorId = first.terms.tournament?.organiserId ?? first.creatorId;
  if (authorId === null) throw new Error(`Game ${first.id} has no creator`);
  return { first, authorId };
}
