import type { Prisma, Token } from '../../../db/generated/client.js';
import type { Queries } from '../../../db/database.js';

export type { Token };

export function insertToken(queries: Queries, data: Prisma.TokenCreateManyInput): Promise<Token> {
  return queries.token.create({ data });
}

export type FoundToken = Pick<Token, 'id' | 'playerId' | 'scopes' | 'expiresAt'>;

/** One result for each hash, in order. */
export async function findTokensByHash(queries: Queries, hashes: string[]) {
  const rows = await queries.token.findMany({
    where: { hash: { in: hashes } },
    select: { id: true, playerId: true, scopes: true, expiresAt: true, hash: true },
  });
  const byHash = new Map(rows.map((row) => [row.hash, row]));
  return hashes.map((hash) => byHash.get(hash));
}

export function findToken(queries: Queries, id: string): Promise<Token | null> {
  return queries.token.findUnique({ where: { id } });
}

/** Oldest first. */
export function findTokens(
  queries: Queries,
  playerId: string,
  afterId: string | undefined,
  take: number,
): Promise<Token[]> {
  const where = { playerId, id: { gt: afterId } };
  return queries.token.findMany({ where, orderBy: { id: 'asc' }, take });
}

export function countTokens(queries: Queries, playerId: string): Promise<number> {
  return queries.token.count({ where: { playerId } });
}

/** For each of these tokens that exists, whether its player is suspended. */
export async function findSuspensions(queries: Queries, ids: string[]) {
  const rows = await queries.$queryRaw<{ id: string; suspended: boolean }[]>`
    SELECT tokens.id, suspended FROM tokens JOIN players ON players.id = player_id
    WHERE tokens.id = ANY (${ids}::uuid[])`;
  return new Map(rows.map(({ id, suspended }) => [id, suspended]));
}

export async function findTokenIds(queries: Queries, playerId: string): Promise<string[]> {
  const rows = await queries.token.findMany({ where: { playerId }, select: { id: true } });
  return rows.map(({ id }) => id);
}

export async function updateLabel(queries: Queries, playerId: string, id: string, label: string) {
  return (await queries.token.updateManyAndReturn({ where: { id, playerId }, data: { label } }))[0];
}

/** Skips rows that are locked, so that two nodes' batches cannot deadlock. */
export async function markTokensUsed(
  queries: Queries,
  ids: string[],
  now: Date,
  unlessSince: Date,
): Promise<void> {
  await queries.$executeRaw`
    UPDATE tokens SET last_used_at = ${now} WHERE id IN (
      SELECT id FROM tokens
      WHERE id = ANY (${ids}::uuid[]) AND (last_used_at IS NULL OR last_used_at < ${unlessSince})
      FOR UPDATE SKIP LOCKED
    )`;
}

/** By player. */
export async function findLastUses(queries: Queries, playerIds: string[]) {
  const rows = await queries.token.groupBy({
    by: 'playerId',
    where: { playerId: { in: playerIds } },
    _max: { lastUsedAt: true },
  });
  return new Map(rows.map(({ playerId, _max }) => [playerId, _max.lastUsedAt]));
}

/** Keeps the `keep` that were used last. Returns the ids of the others. */
export async function deleteLeastUsedTokens(queries: Queries, playerId: string, keep: number) {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    DELETE FROM tokens WHERE id IN (
      SELECT id FROM tokens WHERE player_id = ${playerId}::uuid
      ORDER BY coalesce(last_used_at, created_at) DESC, id DESC OFFSET ${keep}
    ) RETURNING id`;
  return rows.map(({ id }) => id);
}

/** Returns their ids. Skips rows that are locked, so that nodes do not wait for each other. */
export async function deleteExpiredTokens(queries: Queries, now: Date, most: number) {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    DELETE FROM tokens WHERE id IN (
      SELECT id FROM tokens WHERE expires_at <= ${now} LIMIT ${most} FOR UPDATE SKIP LOCKED
    ) RETURNING id`;
  return rows.map(({ id }) => id);
}

/** Returns whether the player had it. */
export async function deleteToken(queries: Queries, playerId: string, id: string) {
  return (await queries.token.deleteMany({ where: { id, playerId } })).count === 1;
}
