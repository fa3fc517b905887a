import { NIL } from 'uuid';
import type { Database } from '../../db/database.js';
import { hasTypedText, withoutTypedText } from '../../match/typed-text.js';
import {
  findRematchesOf,
  findSeatedGames,
  findTerms,
  storeErasedTerms,
} from './queries/typed-text.js';

/** Small, as moves in these games wait while they are rewritten. */
const BATCH = 50;

/** Erases the titles and card names in the games that a player created. It is safe to repeat. */
export async function eraseTextTypedBy(database: Database, playerId: string): Promise<void> {
  for (let afterId: string | undefined = NIL; afterId !== undefined;) {
    const games = await findSeatedGames(database.queries, playerId, afterId, BATCH);
    const authored = games.flatMap(({ id, isAuthor }) => (isAuthor ? id : []));
    await eraseTextIn(database, authored);
    afterId = games[BATCH - 1]?.id;
  }
}

/** In these games, in their rematches, and in those of these in turn, whoever opened them. */
export async function eraseTextIn(database: Database, gameIds: readonly string[]): Promise<void> {
  for (const left = [...gameIds]; left.length > 0;) {
    const ids = left.splice(-BATCH);
    const erased = (await findTerms(database.queries, ids))
      .filter(({ terms }) => hasTypedText(terms))
      .map(({ id, terms }) => ({ id, terms: withoutTypedText(terms) }));
    if (erased.length > 0) await storeErasedTerms(database, erased);
    left.push(...(await findRematchesOf(database.queries, ids)));
  }
}
