import type { Queries } from '../../../db/database.js';
import { lockName } from '../../../db/lock.js';

interface Named {
  readonly id: string;
  readonly name: string;
}

/** The name keys of the other players who have one of these skeletons. */
export async function lockLookAlikes(
  queries: Queries,
  playerId: string,
  skeletons: readonly string[],
): Promise<string[]> {
  // Sorted, so that two claims cannot each wait for the other.
  for (const skeleton of skeletons.toSorted()) await lockName(queries, `name ${skeleton}`);
  const rows = await queries.$queryRaw<{ nameKey: string }[]>`
    SELECT name_key AS "nameKey" FROM players
    WHERE skeletons && ${skeletons}::text[] AND id <> ${playerId}::uuid`;
  return rows.map(({ nameKey }) => nameKey);
}

export function findWithoutSkeletons(queries: Queries, take: number): Promise<Named[]> {
  return queries.$queryRaw`
    SELECT id, name FROM players WHERE skeletons = '{}' AND NOT erased ORDER BY id LIMIT ${take}`;
}

/** Leaves out a player who has been renamed meanwhile. */
export async function storeSkeletonsAndWords(
  queries: Queries,
  players: readonly (Named & { skeletons: string[]; words: string[] })[],
): Promise<void> {
  await queries.$executeRaw`
    WITH stored AS (
      UPDATE players SET skeletons = found.skeletons
      FROM json_to_recordset(${JSON.stringify(players)}::json)
        AS found (id uuid, name text, skeletons text[], words text[])
      WHERE players.id = found.id AND players.name = found.name
      RETURNING found.id, words
    )
    INSERT INTO name_words (key, player_id) SELECT unnest(words), id FROM stored
    ON CONFLICT DO NOTHING`;
}

/** Call after writing the player's row, whose lock keeps `storeSkeletonsAndWords` out. */
export async function replaceWords(queries: Queries, playerId: string, keys: readonly string[]) {
  await queries.nameWord.deleteMany({ where: { playerId } });
  await insertWords(queries, playerId, keys);
}

export async function insertWords(queries: Queries, playerId: string, keys: readonly string[]) {
  const data = keys.map((key) => ({ key, playerId }));
  await queries.nameWord.createMany({ data, skipDuplicates: true });
}
