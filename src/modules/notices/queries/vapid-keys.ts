import type { VapidKeys } from 'web-push';
import type { Queries } from '../../../db/database.js';

const ONLY_ROW = 1;

/** Stores `fresh` unless there is a pair already. Nodes that race all get the one that won. */
export async function findOrInsertKeys(queries: Queries, fresh: VapidKeys): Promise<VapidKeys> {
  await queries.vapidKeys.createMany({ data: { id: ONLY_ROW, ...fresh }, skipDuplicates: true });
  return queries.vapidKeys.findUniqueOrThrow({ where: { id: ONLY_ROW } });
}
