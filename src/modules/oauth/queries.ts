import type { Queries } from '../../db/database.js';
import { deleteInBatches } from '../../db/delete-in-batches.js';
import { Prisma, type AppRequest } from '../../db/generated/client.js';
import { lockName } from '../../db/lock.js';

export type { AppRequest };

export async function insertRequest(queries: Queries, data: Prisma.AppRequestCreateManyInput) {
  await queries.appRequest.createMany({ data });
}

export function findPending(queries: Queries, userCodeHash: string, now: Date) {
  return queries.appRequest.findFirst({ where: pending(userCodeHash, now) });
}

/** Of any number of answers that race, one gets the request. */
export async function updatePending(
  queries: Queries,
  userCodeHash: string,
  now: Date,
  data: Partial<AppRequest>,
): Promise<boolean> {
  const where = pending(userCodeHash, now);
  return (await queries.appRequest.updateMany({ where, data })).count === 1;
}

/** Until the transaction ends, no other use of the code goes on. */
export async function lockByCode(queries: Queries, codeHash: string) {
  await lockName(queries, `oauth ${codeHash}`);
  return queries.appRequest.findUnique({ where: { codeHash } });
}

export async function updateRequest(
  queries: Queries,
  { userCodeHash }: AppRequest,
  data: Partial<AppRequest>,
): Promise<void> {
  await queries.appRequest.updateMany({ where: { userCodeHash }, data });
}

export function deleteRequestsExpiredBy(queries: Queries, time: Date): Promise<void> {
  return deleteInBatches(queries, 'app_requests', Prisma.sql`expires_at <= ${time}`);
}

function pending(userCodeHash: string, now: Date) {
  return { userCodeHash, status: 'pending', expiresAt: { gt: now } };
}
