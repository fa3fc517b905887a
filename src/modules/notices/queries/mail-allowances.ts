import type { Queries } from '../../../db/database.js';
import { deleteInBatches } from '../../../db/delete-in-batches.js';
import { Prisma } from '../../../db/generated/client.js';

export interface Allowance {
  readonly burst: number;
  /** How long one message takes to earn back. */
  readonly everyMs: number;
}

/** Takes one message from an allowance and returns 0, or returns the milliseconds until it can. */
export async function spendAllowance(
  queries: Queries,
  key: string,
  { burst, everyMs }: Allowance,
  now: number,
): Promise<number> {
  const latest = now + (burst - 1) * everyMs;
  const spent = await queries.$executeRaw`
    INSERT INTO mail_allowances AS had (key, full_at) VALUES (${key}, ${new Date(now + everyMs)})
    ON CONFLICT (key) DO UPDATE
    SET full_at = greatest(had.full_at + ${everyMs}::int * interval '1 ms', excluded.full_at)
    WHERE had.full_at <= ${new Date(latest)}`;
  if (spent === 1) return 0;
  const { fullAt } = await queries.mailAllowance.findUniqueOrThrow({ where: { key } });
  return fullAt.getTime() - latest;
}

export function deleteFullAllowances(queries: Queries, now: Date): Promise<void> {
  return deleteInBatches(queries, 'mail_allowances', Prisma.sql`full_at <= ${now}`);
}
