import { Refusal } from '../base/refusal.js';

/** Each lost race is another change's win, so this many in a row means something is wrong. */
const MAX_RACES = 100;

/**
 * Repeats `attempt`, which reads, decides, and writes only if the version that it read still stands.
 * It returns null if that had changed. `what` is a noun, such as "game".
 */
export async function retryOnConflict<Result>(
  what: string,
  attempt: (isRetry: boolean) => Promise<Result | null>,
): Promise<Result> {
  for (let races = 0; races < MAX_RACES; races++) {
    const result = await attempt(races > 0);
    if (result !== null) return result;
  }
  throw new Refusal('unavailable', `This ${what} is too busy: try again.`, { retryAfter: 1 });
}
