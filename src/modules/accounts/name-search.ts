import { NIL } from 'uuid';
import { z } from 'zod';
import { byFields, readPage, type PageRequest } from '../../common/pages.js';
import type { Queries } from '../../db/database.js';
import { text } from '../../http/schemas.js';
import { nameKeyOf } from './names.js';
import { findByFirstWord, findByLaterWord, findWithinWord } from './queries/name-search.js';

/** The best matches first. */
const TIERS = {
  words: [findByFirstWord, findByLaterWord],
  anywhere: [findByFirstWord, findByLaterWord, findWithinWord],
};

/** Folding can make a name many times longer. */
const BY_MATCH = byFields(z.object({ tier: z.int(), key: text(1000), id: z.guid() }));
const START: { tier: number; key: string; id: string } = { tier: 0, key: '', id: NIL };

/** A page of the ids of the players whose names match. */
export async function searchNames(
  queries: Queries,
  query: PageRequest & { name: string },
  reach: keyof typeof TIERS,
) {
  const typedKey = nameKeyOf(query.name);
  const page = await readPage(query, BY_MATCH, async (after = START, take) => {
    const matches: (typeof START)[] = [];
    for (const [tier, find] of TIERS[reach].entries()) {
      if (tier < after.tier || matches.length === take) continue;
      const from = tier === after.tier ? after : START;
      const found = await find(queries, typedKey, from, take - matches.length);
      matches.push(...found.map((match) => ({ ...match, tier })));
    }
    return matches;
  });
  return { ...page, items: page.items.map(({ id }) => id) };
}
