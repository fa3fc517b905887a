import type { Queries } from '../../../db/database.js';
import { lockName } from '../../../db/lock.js';
import type { Channel } from './channels.js';

/** Holds off the token's revocation until the transaction ends. False if it is revoked already. */
export async function lockToken(queries: Queries, tokenId: string): Promise<boolean> {
  const rows = await queries.$queryRaw<unknown[]>`
    SELECT id FROM tokens WHERE id = ${tokenId}::uuid FOR KEY SHARE`;
  return rows.length > 0;
}

/** Locks an endpoint until the transaction ends, and returns its channel, whoever has it. */
export async function lockEndpoint(queries: Queries, target: string): Promise<Channel | null> {
  await lockName(queries, `push ${target}`);
  return (await queries.channel.findFirst({ where: { type: 'push', target } })) as Channel | null;
}
