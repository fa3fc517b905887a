import { invalidField } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { Hooks } from '../../common/hooks.js';
import { BY_ID, readPage, type Page, type PageRequest } from '../../common/pages.js';
import type { Player } from '../../match/view.js';
import { BLOCK_CAP } from './limits.js';
import { noSuchPlayer, type Players } from './players.js';
import { countOtherBlocks, deleteBlock, findBlockedIds, insertBlock } from './queries/blocks.js';

/** Who has blocked whom. Lobbies and chat each say what that means for them. */
export class Blocks {
  /** They run once a block is stored, and again if the request is repeated, as after a failure. */
  readonly onAdded = new Hooks<[playerId: string, blockedId: string]>();

  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {}

  /** Requests that race may each pass the cap by one. */
  async add(playerId: string, blockedId: string): Promise<void> {
    const { database, settings } = this.context;
    if (blockedId === playerId) throw invalidField('playerId', 'must be someone other than you');
    if ((await this.players.get(blockedId)).deleted) throw noSuchPlayer();
    const block = { playerId, blockedId };
    if (settings.limits)
      requireBelowCap(BLOCK_CAP, await countOtherBlocks(database.queries, block));
    await insertBlock(database.queries, block);
    await this.onAdded.run(playerId, blockedId);
  }

  remove(playerId: string, blockedId: string): Promise<void> {
    return deleteBlock(this.context.database.queries, { playerId, blockedId });
  }

  list(playerId: string, page: PageRequest): Promise<Page<Player>> {
    const { queries } = this.context.database;
    return readPage(page, BY_ID, async (gt, take) =>
      this.players.listOf(await findBlockedIds(queries, playerId, { gt }, take)),
    );
  }

  /** Those of `ids` whom the player has blocked. */
  async among(playerId: string, ids: readonly string[]): Promise<Set<string>> {
    const others = [...new Set(ids)].filter((id) => id !== playerId);
    if (others.length === 0) return new Set();
    return new Set(await findBlockedIds(this.context.database.queries, playerId, { in: others }));
  }

  async has(playerId: string, blockedId: string): Promise<boolean> {
    return (await this.among(playerId, [blockedId])).size > 0;
  }
}
