import type { Queries } from '../../../db/database.js';
import { deleteInBatches } from '../../../db/delete-in-batches.js';
import { Prisma } from '../../../db/generated/client.js';

interface TakenCode {
  readonly playerId: string;
  readonly adminId: string | null;
  readonly source: 'token' | 'channel' | 'admin';
}

/** It works only while its source does: the token that asked, the channel mailed, or the admin. */
export async function insertCode(queries: Queries, data: Prisma.SignInCodeCreateManyInput) {
  await queries.signInCode.createMany({ data });
}

/** Uses up a live code. Of any number that race, one gets it. */
export async function takeCode(queries: Queries, hash: string, now: Date) {
  const [code] = await queries.$queryRaw<TakenCode[]>`
    DELETE FROM sign_in_codes
    WHERE hash = ${hash} AND expires_at > ${now} AND (
      EXISTS (
        SELECT FROM tokens WHERE tokens.id = token_id AND (tokens.expires_at <= ${now}) IS NOT TRUE
      )
      OR EXISTS (SELECT FROM channels WHERE channels.id = channel_id)
      OR EXISTS (SELECT FROM players WHERE players.id = admin_id AND admin AND NOT suspended)
    )
    RETURNING player_id AS "playerId", admin_id AS "adminId", CASE
      WHEN admin_id IS NOT NULL THEN 'admin' WHEN channel_id IS NOT NULL THEN 'channel' ELSE 'token'
    END AS source`;
  return code;
}

/** By player: when the code that an admin issued for them expires. */
export async function findAdminCodeExpiries(queries: Queries, playerIds: string[], now: Date) {
  const codes = await queries.signInCode.findMany({
    where: { playerId: { in: playerIds }, adminId: { not: null }, expiresAt: { gt: now } },
  });
  return new Map(codes.map(({ playerId, expiresAt }) => [playerId, expiresAt]));
}

/** Returns whether there was one. */
export async function deleteAdminCodeFor(queries: Queries, playerId: string): Promise<boolean> {
  const where = { playerId, adminId: { not: null } };
  return (await queries.signInCode.deleteMany({ where })).count > 0;
}

export async function deleteCodesIssuedBy(queries: Queries, adminId: string): Promise<void> {
  await queries.signInCode.deleteMany({ where: { adminId } });
}

export function deleteExpiredCodes(queries: Queries, now: Date): Promise<void> {
  return deleteInBatches(queries, 'sign_in_codes', Prisma.sql`expires_at <= ${now}`);
}
