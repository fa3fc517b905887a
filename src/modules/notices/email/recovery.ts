import { hashOf } from '../../../common/secrets.js';
import { inTransaction } from '../../../db/database.js';
import { rateLimited } from '../../../http/limits.js';
import { requireAvailable } from '../availability.js';
import { insertRecoveries } from '../queries/deliveries.js';
import { spendAllowance, type Allowance } from '../queries/mail-allowances.js';
import type { NoticeContext } from '../settings.js';

export const RECOVERY_CODE_MS = 3600 * 1000;

/** A code lasts until the allowance refills, so a stranger who uses that up locks nobody out. */
const RECOVERIES: Allowance = { burst: 3, everyMs: RECOVERY_CODE_MS };

/** Queues an email with a sign-in code. It ends the same way whether the address is known or not. */
export async function requestRecovery(context: NoticeContext, address: string): Promise<void> {
  const { database, clock, settings } = context;
  requireAvailable(settings, 'email');
  const now = clock.now();
  await inTransaction(database, async (queries) => {
    const waitMs = await spendAllowance(queries, hashOf(`recovery ${address}`), RECOVERIES, now);
    if (waitMs > 0) throw rateLimited('codes were asked for this address', waitMs);
    await insertRecoveries(queries, address, new Date(now));
  });
}
