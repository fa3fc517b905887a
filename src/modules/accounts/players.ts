import { LRUCache } from 'lru-cache';
import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import type { Page, PageRequest } from '../../common/pages.js';
import type { Directory, Player } from '../../match/view.js';
import { searchNames } from './name-search.js';
import { findAccounts, type Account } from './queries/accounts.js';

/** Announce a player's id with each change to their row. */
export const ACCOUNT_TOPIC = 'account';

/** Reads players, through a cache that every change clears on every node. */
export class Players {
  private readonly known = new LRUCache<string, Account>({ max: 50_000 });
  /** Counted so that what was read before a change is not taken for current. */
  private changes = 0;
  private readonly readAt = new WeakMap<Directory, number>();

  constructor(private readonly context: Context) {
    context.feed.onHint(ACCOUNT_TOPIC, (id) => {
      this.changes++;
      this.known.delete(id);
    });
    const forgetAll = () => {
      this.changes++;
      this.known.clear();
    };
    context.feed.on('lost', forgetAll).on('regained', forgetAll);
  }

  async get(id: string): Promise<Player> {
    return (await this.account(id)).player;
  }

  async account(id: string): Promise<Account> {
    const account = (await this.accountsOf([id])).get(id);
    if (!account) throw noSuchPlayer();
    return account;
  }

  async requireUnsilenced(id: string, attempted: string): Promise<void> {
    requireUnsilenced(await this.account(id), attempted);
  }

  /** Ids that name no player, such as a built-in bot's, are left out. */
  async directoryOf(ids: readonly string[]): Promise<Directory> {
    const { changes } = this;
    const accounts = await this.accountsOf(ids);
    const directory = new Map([...accounts].map(([id, { player }]) => [id, player]));
    this.readAt.set(directory, changes);
    return directory;
  }

  /** False if anyone may have been renamed since it was read. */
  isCurrent(directory: Directory): boolean {
    return this.readAt.get(directory) === this.changes;
  }

  /** In the order of `ids`. */
  async listOf(ids: readonly string[]): Promise<Player[]> {
    const directory = await this.directoryOf(ids);
    return ids.flatMap((id) => directory.get(id) ?? []);
  }

  async search(query: PageRequest & { name: string }): Promise<Page<Player>> {
    const page = await searchNames(this.context.database.queries, query, 'words');
    return { ...page, items: await this.listOf(page.items) };
  }

  async accountsOf(ids: readonly string[]): Promise<Map<string, Account>> {
    const accounts = new Map<string, Account>();
    const missing = new Set<string>();
    for (const id of ids) {
      const account = this.known.get(id);
      if (account) accounts.set(id, account);
      else missing.add(id);
    }
    if (missing.size === 0) return accounts;

    const { database, feed } = this.context;
    const { changes } = this;
    for (const account of await findAccounts(database.queries, [...missing])) {
      if (changes === this.changes && feed.isConnected) this.known.set(account.player.id, account);
      accounts.set(account.player.id, account);
    }
    return accounts;
  }
}

export function noSuchPlayer(): Refusal {
  return new Refusal('not_found', 'There is no such player.');
}

export function suspended(): Refusal {
  return new Refusal('suspended', 'An admin has suspended this player.');
}

/** `attempted` ends the refusal, as "chat" or "name a tournament" does. */
export function requireUnsilenced({ silenced }: Account, attempted: string): void {
  if (silenced) {
    throw new Refusal(
      'forbidden',
      `An admin has silenced you: you can play, but not ${attempted}.`,
    );
  }
}

export function showAccount({
  player,
  admin,
  silenced,
  timeZone,
  recoveryKeyCreatedAt,
  createdAt,
}: Account) {
  return {
    player,
    admin,
    silenced,
    timeZone,
    recoveryKeyCreatedAt: recoveryKeyCreatedAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}
