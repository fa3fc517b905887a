import type { Context } from '../../common/context.js';
import { BY_ID, readPage, type PageRequest } from '../../common/pages.js';
import { searchNames } from './name-search.js';
import { nameKeyOf } from './names.js';
import { noSuchPlayer, showAccount, type Players } from './players.js';
import { countMembers, findMemberIds, type Account } from './queries/accounts.js';
import { findAdminCodeExpiries } from './queries/sign-in-codes.js';
import { findLastUses } from './queries/tokens.js';
import type { SignUpCodes } from './sign-up-codes.js';

const NEWEST_FIRST = { ...BY_ID, positionOf: (id: string) => id };

/** Accounts as an admin sees them. Erased players are not members. */
export class Members {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
    private readonly signUpCodes: SignUpCodes,
  ) {}

  async list({ name = '', order, ...page }: PageRequest & { name?: string; order?: string }) {
    const { queries } = this.context.database;
    const { items: ids, nextCursor } =
      order === 'match' && name
        ? await searchNames(queries, { ...page, name }, 'anywhere')
        : await readPage(page, NEWEST_FIRST, (beforeId, take) =>
            findMemberIds(queries, nameKeyOf(name), beforeId, take),
          );
    const accounts = await this.players.accountsOf(ids);
    return { items: await this.show(ids.flatMap((id) => accounts.get(id) ?? [])), nextCursor };
  }

  async get(id: string) {
    const [member] = await this.show([await this.players.account(id)]);
    if (!member || member.player.deleted) throw noSuchPlayer();
    return member;
  }

  count() {
    return countMembers(this.context.database.queries);
  }

  private async show(accounts: readonly Account[]) {
    const ids = accounts.map(({ player }) => player.id);
    const { database, clock } = this.context;
    const lastUses = await findLastUses(database.queries, ids);
    const codeExpiries = await findAdminCodeExpiries(database.queries, ids, new Date(clock.now()));
    const codes = await this.signUpCodes.byId(accounts.flatMap((one) => one.signUpCodeId ?? []));
    return accounts.map((account) => ({
      ...showAccount(account),
      suspended: account.suspended,
      lastSeenAt: lastUses.get(account.player.id)?.toISOString() ?? null,
      signInCodeExpiresAt: codeExpiries.get(account.player.id)?.toISOString() ?? null,
      signUpCode: codes.get(account.signUpCodeId ?? '') ?? null,
    }));
  }
}
