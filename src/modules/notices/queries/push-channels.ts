import type { Queries } from '../../../db/database.js';
import { lockName } from '../../../db/lock.js';
import type { Channel } from './channels.js';

/** Locks an endpoint until the transaction ends, and returns its channel, whoever has it. */
export async function lockEndpoint(queries: Queries, target: string): Promise<Channel | null> {
  await lockName(queries, `push ${target}`);
  return (await queries.channel.findFirst({ where: { type: 'push', target } })) as Channel | null;
}
