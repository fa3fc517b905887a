import type { Queries } from '../../../db/database.js';
import { Prisma } from '../../../db/generated/client.js';

/** Finds players in the order of `key`'s bytes, and then of their ids. */
export type NameFinder = (
  queries: Queries,
  typedKey: string,
  after: Found,
  take: number,
) => Promise<Found[]>;

interface Found {
  readonly key: string;
  readonly id: string;
}

const NAME = Prisma.sql`name_key`;

export const findByFirstWord: NameFinder = (queries, prefix, after, take) => queries.$queryRaw`
  SELECT name_key AS key, id FROM players
  WHERE name_key ~>=~ ${prefix} AND name_key ~<~ ${endOf(prefix)} AND name_key ~>~ ${after.key}
    AND NOT erased
  ORDER BY name_key USING ~<~ LIMIT ${take}`;

/** Each player once, and none whom `findByFirstWord` finds. */
export const findByLaterWord: NameFinder = (queries, prefix, after, take) => queries.$queryRaw`
  SELECT key, player_id AS id FROM name_words AS word
  WHERE ${begins(Prisma.sql`key`, prefix)} AND (key, player_id) > (${after.key}, ${after.id}::uuid)
    AND (SELECT NOT ${begins(NAME, prefix)} FROM players WHERE id = player_id)
    AND NOT EXISTS (${wordsOf(Prisma.sql`word.player_id`, prefix)} AND key < word.key)
  ORDER BY key, player_id LIMIT ${take}`;

/** None whom the other two find. No index helps, and a plain scan is quicker than one in order. */
export const findWithinWord: NameFinder = (queries, part, after, take) => queries.$queryRaw`
  SELECT key, id FROM (
    SELECT name_key COLLATE "C" AS key, id FROM players
    WHERE ${nameContains(part)} AND NOT erased AND name_key COLLATE "C" > ${after.key}
      AND NOT ${begins(NAME, part)}
    ORDER BY key OFFSET 0
  ) AS named
  WHERE NOT EXISTS (${wordsOf(Prisma.sql`named.id`, part)})
  ORDER BY key LIMIT ${take}`;

export function nameContains(part: string): Prisma.Sql {
  return /[ςσ]/.test(part)
    ? Prisma.sql`strpos(replace(name_key, 'ς', 'σ'), ${part.replaceAll('ς', 'σ')}) > 0`
    : Prisma.sql`strpos(name_key, ${part}) > 0`;
}

/** A player's words that begin so. `OFFSET 0` has it look up the player, not every such word. */
function wordsOf(playerId: Prisma.Sql, prefix: string): Prisma.Sql {
  return Prisma.sql`
    SELECT FROM (SELECT key FROM name_words WHERE player_id = ${playerId} OFFSET 0) AS own
    WHERE ${begins(Prisma.sql`key`, prefix)}`;
}

function begins(key: Prisma.Sql, prefix: string): Prisma.Sql {
  return Prisma.sql`(${key} COLLATE "C" >= ${prefix} AND ${key} COLLATE "C" < ${endOf(prefix)})`;
}

/** Lower case makes a last sigma ς, where the whole name may have σ, the next code point. */
function endOf(prefix: string): string {
  return `${prefix.replace(/ς$/, 'σ')}\u{10ffff}`;
}
