import type { Context } from '../../common/context.js';
import { deleteDeliveriesBefore } from './queries/deliveries.js';
import { deleteFullAllowances } from './queries/mail-allowances.js';

const DELIVERIES_KEPT_MS = 7 * 24 * 3600 * 1000;
const BATCH = 5000;

export async function prune({ database: { queries }, clock, background }: Context): Promise<void> {
  const now = new Date(clock.now());
  await deleteFullAllowances(queries, now);
  const before = new Date(now.getTime() - DELIVERIES_KEPT_MS);
  await background.inBatches(BATCH, (limit) => deleteDeliveriesBefore(queries, before, limit));
}
