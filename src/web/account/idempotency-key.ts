import { isProblem, newKey } from '../../client/index.js';
import { recallText, remember } from '../storage.js';

/**
 * Signs up or in under a key that is stored until `attempt` succeeds. So if the answer is lost, the
 * same form gets the same token, even after a reload.
 */
export async function withStoredKey<Result>(attempt: (idempotencyKey: string) => Promise<Result>) {
  const key = recallText('signInKey') || newKey();
  remember('signInKey', key);
  try {
    const result = await attempt(key);
    remember('signInKey', null);
    return result;
  } catch (error) {
    if (isProblem(error, 'idempotency_key_reused')) remember('signInKey', null);
    throw error;
  }
}
