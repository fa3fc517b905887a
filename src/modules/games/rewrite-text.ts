import { NIL } from 'uuid';
import type { Context } from '../../common/context.js';
import type { Terms } from '../../match/events.js';
import { withoutTypedNames, withoutTypedText, withTitle } from '../../match/typed-text.js';
import { findRematchesOf, findSeatedGames, rewriteTerms } from './queries/typed-text.js';

// Changes the text that players typed in games, in every copy. Each call is safe to repeat.

/** Small, as moves in these games wait while they are rewritten. */
const BATCH = 50;

export function retitle(context: Context, gameIds: readonly string[], name: string) {
  return rewrite(context, gameIds, (terms) => withTitle(terms, name));
}

/** Erases the titles and card names in the games that a player created. */
export async function eraseTextTypedBy(context: Context, playerId: string): Promise<void> {
  for (let afterId: string | undefined = NIL; afterId !== undefined;) {
    const games = await findSeatedGames(context.database.queries, playerId, afterId, BATCH);
    const authored = games.flatMap(({ id, isAuthor }) => (isAuthor ? id : []));
    await rewrite(context, await withRematches(context, authored), withoutTypedText);
    afterId = games[BATCH - 1]?.id;
  }
}

/** In these games, and in their rematches. */
export async function clearCardNamesIn(
  context: Context,
  gameIds: readonly string[],
): Promise<void> {
  await rewrite(context, await withRematches(context, gameIds), withoutTypedNames);
}

/** These games, their rematches, and those of these in turn, whoever opened them. */
export async function withRematches({ database }: Context, gameIds: readonly string[]) {
  const ids = [...gameIds];
  for (let done = 0; done < ids.length;) {
    const batch = ids.slice(done, done + BATCH);
    done += batch.length;
    ids.push(...(await findRematchesOf(database.queries, batch)));
  }
  return ids;
}

export async function rewrite(
  context: Context,
  ids: readonly string[],
  edit: (terms: Terms) => Terms,
) {
  for (let done = 0; done < ids.length; done += BATCH) {
    await rewriteTerms(context.database, context.feed, ids.slice(done, done + BATCH), edit);
  }
}
