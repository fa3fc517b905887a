import { Refusal } from '../../base/refusal.js';
import type { Job } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import type { Queries } from '../../db/database.js';
import { nameKeyOf, requireUsableName, skeletonsOf, wordKeysOf } from './names.js';
import { findWithoutSkeletons, lockLookAlikes, storeSkeletonsAndWords } from './queries/names.js';

const BATCH = 500;

/** Keeps names apart. As a job, it indexes the names that an older release stored. */
export class NameClaims implements Job {
  readonly name = 'index names';
  readonly everyMs = 60_000;
  private hasRun = false;
  private running: Promise<void> | undefined;

  constructor(private readonly context: Context) {}

  run(): Promise<void> {
    return (this.running ??= this.indexAll().finally(() => (this.running = undefined)));
  }

  /** Call before the transaction that claims a name. */
  async ready(): Promise<void> {
    if (!this.hasRun) await this.run();
  }

  /** Holds the name, and all that look like it, until the transaction ends. */
  async claim(queries: Queries, playerId: string, name: string) {
    const claimed = { name, nameKey: nameKeyOf(name), skeletons: skeletonsOf(name) };
    requireUsableName(name, claimed.skeletons);
    const others = await lockLookAlikes(queries, playerId, claimed.skeletons);
    if (others.length === 0) return claimed;
    throw others.includes(claimed.nameKey)
      ? nameTaken()
      : new Refusal('name_taken', "That looks like another player's name: choose a different one.");
  }

  private async indexAll(): Promise<void> {
    const { database, background } = this.context;
    while (!background.signal.aborted) {
      const players = await findWithoutSkeletons(database.queries, BATCH);
      if (players.length === 0) break;
      const indexed = players.map((player) => ({
        ...player,
        skeletons: skeletonsOf(player.name),
        words: wordKeysOf(player.name),
      }));
      await storeSkeletonsAndWords(database.queries, indexed);
    }
    this.hasRun = true;
  }
}

export function nameTaken(): Refusal {
  return new Refusal('name_taken', 'Another player has that name: choose a different one.');
}
