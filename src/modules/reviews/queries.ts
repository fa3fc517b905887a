import type { Queries } from '../../db/database.js';
import type { ReviewSoFar } from '../../match/review.js';

export async function findReview(queries: Queries, gameId: string): Promise<ReviewSoFar> {
  const [found] = await queries.$queryRaw<ReviewSoFar[]>`
    SELECT seq, decisions, chances FROM reviews WHERE game_id = ${gameId}::uuid`;
  return found ?? { seq: 0, decisions: [], chances: [] };
}

/** Returns what there is to go on from, or nothing if it is complete or another node has claimed it. */
export async function claimReview(
  queries: Queries,
  gameId: string,
  { lastSeq, now, until }: { lastSeq: number; now: Date; until: Date },
): Promise<ReviewSoFar | undefined> {
  const [claimed] = await queries.$queryRaw<ReviewSoFar[]>`
    INSERT INTO reviews (game_id, seq, decisions, claimed_until)
    VALUES (${gameId}::uuid, 0, '[]', ${until})
    ON CONFLICT (game_id) DO UPDATE SET claimed_until = excluded.claimed_until
    WHERE reviews.seq < ${lastSeq}
      AND (reviews.claimed_until IS NULL OR reviews.claimed_until <= ${now})
    RETURNING seq, decisions, chances`;
  return claimed;
}

/** Stores nothing, and returns false, if another node has gone on from `fromSeq` meanwhile. */
export async function saveReview(
  queries: Queries,
  gameId: string,
  { seq, decisions, chances }: ReviewSoFar,
  { fromSeq, claimedUntil }: { fromSeq: number; claimedUntil: Date | null },
): Promise<boolean> {
  const saved = await queries.$executeRaw`
    UPDATE reviews
    SET seq = ${seq}, decisions = ${JSON.stringify(decisions)}::json,
      chances = ${JSON.stringify(chances)}::json, claimed_until = ${claimedUntil}
    WHERE game_id = ${gameId}::uuid AND seq = ${fromSeq}`;
  return saved === 1;
}
