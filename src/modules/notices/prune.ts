import { deleteDeliveriesBefore } from './queries/deliveries.js';
import { deleteFullAllowances } from './queries/mail-allowances.js';
import { deleteExpiredCodes } from '../accounts/queries/sign-in-codes.js';
import type { Context } from '../../common/context.js';

export const PRUNE_EVERY_MS = 60_000;
const DELIVERIES_KEPT_MS = 7 * 24 * 3600 * 1000;
const BATCH = 5000;

export async function prune({ database: { queries }, clock, background }: Context): Promise<void> {
  const now = new Date(clock.now());
  await deleteExpiredCodes(queries, now);
  await deleteFullAllowances(queries, now);
  const before = new Date(now.getTime() - DELIVERIES_KEPT_MS);
  while ((await deleteDeliveriesBefore(queries, before, BATCH)) === BATCH) {
    if (background.signal.aborted) return;
  }
}
