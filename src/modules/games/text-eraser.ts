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

/** Erases titles and card names from stored games. It is safe to repeat. */
export class TextEraser {
  constructor(private readonly database: Database) {}

  async eraseTypedBy(playerId: string): Promise<void> {
    for (let afterId: string | undefined = NIL; afterId !== undefined;) {
      const games = await findSeatedGames(this.database.queries, playerId, afterId, BATCH);
      await this.eraseIn(games.filter(({ isAuthor }) => isAuthor).map(({ id }) => id));
      afterId = games[BATCH - 1]?.id;
    }
  }

  /** And in their rematches, and those of these in turn, whoever opened them. */
  async eraseIn(gameIds: readonly string[]): Promise<void> {
    const { queries } = this.database;
    for (const left = [...gameIds]; left.length > 0;) {
      const ids = left.splice(-BATCH);
      const erased = (await findTerms(queries, ids))
        .filter(({ terms }) => hasTypedText(terms))
        .map(({ id, terms }) => ({ id, terms: withoutTypedText(terms) }));
      if (erased.length > 0) await storeErasedTerms(this.database, erased);
      left.push(...(await findRematchesOf(queries, ids)));
    }
  }
}
