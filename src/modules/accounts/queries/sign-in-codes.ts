import type { Queries } from '../../../db/database.js';

export interface CodeRecord {
  readonly hash: string;
  readonly playerId: string;
  /** It works only while this exists: the token that asked, or the email channel it was sent to. */
  readonly tokenId?: string;
  readonly channelId?: string;
  readonly expiresAt: Date;
}

export async function insertCode(queries: Queries, code: CodeRecord): Promise<void> {
  await queries.signInCode.createMany({ data: code });
}

/** Uses up a live code. Of any number that race, one gets it. */
export async function takeCode(
  queries: Queries,
  hash: string,
  now: Date,
): Promise<{ playerId: string; mailed: boolean } | undefined> {
  const [code] = await queries.$queryRaw<{ playerId: string; mailed: boolean }[]>`
    DELETE FROM sign_in_codes
    WHERE hash = ${hash} AND expires_at > ${now} AND (
      EXISTS (SELECT FROM tokens WHERE tokens.id = token_id)
      OR EXISTS (SELECT FROM channels WHERE channels.id = channel_id)
    )
    RETURNING player_id AS "playerId", channel_id IS NOT NULL AS mailed`;
  return code;
}

export async function deleteExpiredCodes(queries: Queries, now: Date): Promise<void> {
  await queries.signInCode.deleteMany({ where: { expiresAt: { lte: now } } });
}
