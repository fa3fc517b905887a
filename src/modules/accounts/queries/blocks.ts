import type { Block } from '../../../db/generated/client.js';
import type { Queries } from '../../../db/database.js';

export async function insertBlock(queries: Queries, data: Block): Promise<void> {
  await queries.block.createMany({ data, skipDuplicates: true });
}

export async function deleteBlock(queries: Queries, where: Block): Promise<void> {
  await queries.block.deleteMany({ where });
}

/** Leaves out one, so that blocking them again is not refused at the cap. */
export function countOtherBlocks(queries: Queries, { playerId, blockedId }: Block) {
  return queries.block.count({ where: { playerId, blockedId: { not: blockedId } } });
}

/** In order. */
export async function findBlockedIds(
  queries: Queries,
  playerId: string,
  blockedId: { in: string[] } | { gt: string | undefined },
  take?: number,
): Promise<string[]> {
  const rows = await queries.block.findMany({
    where: { playerId, blockedId },
    orderBy: { blockedId: 'asc' },
    take,
  });
  return rows.map((row) => row.blockedId);
}
