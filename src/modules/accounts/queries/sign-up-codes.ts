import type { Prisma, SignUpCode } from '../../../db/generated/client.js';
import type { Queries } from '../../../db/database.js';

export type { SignUpCode };

export function insertSignUpCode(queries: Queries, data: Prisma.SignUpCodeCreateManyInput) {
  return queries.signUpCode.create({ data });
}

/** Returns its id. However many race, no more succeed than the code has uses. */
export async function useSignUpCode(queries: Queries, hash: string, now: Date) {
  const [code] = await queries.$queryRaw<{ id: string }[]>`
    UPDATE sign_up_codes SET used = used + 1
    WHERE hash = ${hash} AND expires_at > ${now} AND used < uses RETURNING id`;
  return code?.id;
}

export async function isLiveSignUpCode(queries: Queries, hash: string, now: Date) {
  return (await queries.signUpCode.count({ where: { ...live(queries, now), hash } })) > 0;
}

export function findSignUpCodesById(queries: Queries, ids: string[]): Promise<SignUpCode[]> {
  return queries.signUpCode.findMany({ where: { id: { in: ids } } });
}

/** Newest first. Revoked codes are left out. */
export function findSignUpCodes(
  queries: Queries,
  { beforeId, expiringAfter, take }: { beforeId?: string; expiringAfter: Date; take: number },
): Promise<SignUpCode[]> {
  return queries.signUpCode.findMany({
    where: { id: { lt: beforeId }, hash: { not: null }, expiresAt: { gte: expiringAfter } },
    orderBy: { id: 'desc' },
    take,
  });
}

export function countLiveSignUpCodes(queries: Queries, now: Date): Promise<number> {
  return queries.signUpCode.count({ where: live(queries, now) });
}

function live(queries: Queries, now: Date) {
  const used = { lt: queries.signUpCode.fields.uses };
  return { hash: { not: null }, expiresAt: { gt: now }, used };
}

export async function revokeSignUpCode(queries: Queries, id: string): Promise<boolean> {
  const where = { id, hash: { not: null } };
  return (await queries.signUpCode.updateMany({ where, data: { hash: null } })).count === 1;
}

/** Those that are used up stay in the list. */
export async function revokeSignUpCodesOf(queries: Queries, makerId: string): Promise<void> {
  const used = { lt: queries.signUpCode.fields.uses };
  await queries.signUpCode.updateMany({ where: { makerId, used }, data: { hash: null } });
}

export function findLabels(queries: Queries): Promise<{ id: string; label: string }[]> {
  return queries.$queryRaw`SELECT id, label FROM sign_up_codes WHERE label IS NOT NULL`;
}

/**
 * Clears the labels of `ids`, and of the codes that the player made or signed up with. Sign-ups
 * before `untracked_until` were not recorded, so any code of that time may be theirs.
 */
export async function clearLabels(queries: Queries, playerId: string, ids: string[]) {
  await queries.$executeRaw`
    UPDATE sign_up_codes AS code SET label = NULL FROM players
    WHERE players.id = ${playerId}::uuid AND (
      code.id = ANY (${ids}::uuid[]) OR maker_id = players.id OR code.id = sign_up_code_id
      OR players.created_at BETWEEN code.created_at AND untracked_until
    )`;
}
