import type { Job } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import { findDeletedChannels } from './queries/channels.js';
import { deleteDeliveriesBefore, deleteDeliveriesOf } from './queries/deliveries.js';
import { deleteFullAllowances } from './queries/mail-allowances.js';
import { deleteEndedQuiets } from './queries/quiet-origins.js';

const DELIVERIES_KEPT_MS = 7 * 24 * 3600 * 1000;
/** After a start or an outage, how long what is pending has to go out, however old it is. */
const CATCH_UP_MS = 3600 * 1000;

export function pruneJob(context: Context): Job {
  let servingSince = 0;
  let lastPruned = -Infinity;
  return {
    name: 'prune deliveries',
    everyMs: 60_000,
    async run() {
      const now = context.clock.now();
      if (now - lastPruned > CATCH_UP_MS) servingSince = now;
      await prune(context, { sparePending: now - servingSince < CATCH_UP_MS });
      lastPruned = now;
    },
  };
}

export async function prune(
  { database: { queries }, clock, background }: Context,
  { sparePending = false } = {},
): Promise<void> {
  const now = new Date(clock.now());
  await deleteFullAllowances(queries, now);
  await deleteEndedQuiets(queries, now);
  for (const { id } of await findDeletedChannels(queries)) {
    await deleteDeliveriesOf(queries, id, background.signal);
  }
  const before = new Date(now.getTime() - DELIVERIES_KEPT_MS);
  await deleteDeliveriesBefore(queries, before, sparePending, background.signal);
}
