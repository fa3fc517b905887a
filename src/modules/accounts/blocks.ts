import { z } from 'zod';
import { invalidField } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { pageOf, parseCursor, type Page, type PageRequest } from '../../common/pages.js';
import type { Player } from '../../match/view.js';
import { BLOCK_CAP } from './limits.js';
import { noSuchPlayer, type Players } from './players.js';
import { countOtherBlocks, deleteBlock, findBlockedIds, insertBlock } from './queries/blocks.js';

type BlockHandler = (playerId: string, blockedId: string) => Promise<void>;

/** Who has blocked whom. Lobbies and chat each say what that means for them. */
export class Blocks {
  private readonly handlers: BlockHandler[] = [];

  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {}

  /** Runs once a block is stored, and again if the request is repeated, as after a failure. */
  onAdded(handler: BlockHandler): void {
    this.handlers.push(handler);
  }

  /** Requests that race may each pass the cap by one. */
  async add(playerId: string, blockedId: string): Promise<void> {
    const { database, settings } = this.context;
    if (blockedId === playerId) throw invalidField('playerId', 'must be someone other than you');
    if ((await this.players.get(blockedId)).deleted) throw noSuchPlayer();
    const block = { playerId, blockedId };
    if (settings.limits)
      requireBelowCap(BLOCK_CAP, await countOtherBlocks(database.queries, block));
    await insertBlock(database.queries, block);
    for (const handler of this.handlers) await handler(playerId, blockedId);
  }

  remove(playerId: string, blockedId: string): Promise<void> {
    return deleteBlock(this.context.database.queries, { playerId, blockedId });
  }

  async list(playerId: string, { limit, cursor }: PageRequest): Promise<Page<Player>> {
    const after = { gt: parseCursor(cursor, z.guid()) };
    const ids = await findBlockedIds(this.context.database.queries, playerId, after, limit + 1);
    const page = pageOf(ids, limit, (id) => id);
    return { ...page, items: await this.players.listOf(page.items) };
  }

  /** Those of `ids` whom the player has blocked. */
  async among(playerId: string, ids: readonly string[]): Promise<Set<string>> {
    const others = [...new Set(ids)].filter((id) => id !== playerId);
    if (others.length === 0) return new Set();
    return new Set(await findBlockedIds(this.context.database.queries, playerId, { in: others }));
  }

  /** Leaves out those whom the player has blocked, and those who were erased. */
  async welcomeTo(playerId: string, ids: readonly string[]): Promise<string[]> {
    const blocked = await this.among(playerId, ids);
    const players = await this.players.listOf(ids);
    return players.filter(({ id, deleted }) => !deleted && !blocked.has(id)).map(({ id }) => id);
  }

  async has(playerId: string, blockedId: string): Promise<boolean> {
    return (await this.among(playerId, [blockedId])).size > 0;
  }
}
