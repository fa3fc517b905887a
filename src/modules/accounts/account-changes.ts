import type { Context } from '../../common/context.js';
import type { Queries } from '../../db/database.js';
import { UniqueViolation } from '../../db/errors.js';
import type { Departures } from './departures.js';
import { nameTaken, type NameClaims } from './name-claims.js';
import { ERASED_NAME, wordKeysOf } from './names.js';
import { ACCOUNT_TOPIC, noSuchPlayer } from './players.js';
import {
  lockAccount,
  updateAccount,
  type Account,
  type AccountFields,
} from './queries/accounts.js';
import { replaceWords } from './queries/names.js';
import { deleteCodesIssuedBy } from './queries/sign-in-codes.js';
import { revokeSignUpCodesOf } from './queries/sign-up-codes.js';
import { deleteLeastUsedTokens, findTokenIds } from './queries/tokens.js';
import { eraseSignUpLabels } from './sign-up-labels.js';
import { REVOKED_TOPIC, SUSPENDED_TOPIC } from './tokens.js';

export type AccountChange = Pick<
  AccountFields,
  'name' | 'admin' | 'silenced' | 'suspended' | 'timeZone'
>;

/** Runs in the change's transaction. */
type Alongside = (queries: Queries, before: Account) => Promise<void>;

/** Renames, suspends and erases players, and changes their roles. Every node knows at once. */
export class AccountChanges {
  constructor(
    private readonly context: Context,
    private readonly names: NameClaims,
    private readonly departures: Departures,
  ) {}

  async change(id: string, { name, ...flags }: AccountChange, alongside?: Alongside) {
    const { database, feed } = this.context;
    if (name !== undefined) await this.names.ready();
    const { account, departsOrReturns } = await feed.transaction(
      database,
      async (queries, announce) => {
        const before = await lockLiveAccount(queries, id);
        if (flags.suspended === true || flags.admin === false) await revokeCodesMadeBy(queries, id);
        // A stored name is kept, even if it could not be chosen today.
        const isRenamed = name !== undefined && name !== before.player.name;
        const claimed = isRenamed && (await this.names.claim(queries, id, name));
        const after = await updateAccount(queries, id, { ...flags, ...claimed }).catch(asNameTaken);
        if (isRenamed) await replaceWords(queries, id, wordKeysOf(name));
        await alongside?.(queries, before);
        await announce(queries, ACCOUNT_TOPIC, [id]);
        if (flags.suspended)
          await announce(queries, SUSPENDED_TOPIC, await findTokenIds(queries, id));
        const departsOrReturns = flags.suspended === true || after.suspended !== before.suspended;
        if (departsOrReturns) await this.departures.record(queries, id);
        return { account: after, departsOrReturns };
      },
    );
    if (departsOrReturns) await this.departures.carryOut(id);
    return account;
  }

  async erase(id: string, alongside?: Alongside): Promise<void> {
    const { database, feed } = this.context;
    await feed.transaction(database, async (queries, announce) => {
      const before = await lockLiveAccount(queries, id);
      await revokeCodesMadeBy(queries, id);
      await eraseSignUpLabels(queries, before.player);
      await updateAccount(queries, id, {
        erased: true,
        name: ERASED_NAME,
        // No name has a key that begins with a space.
        nameKey: ` ${id}`,
        skeletons: [],
        admin: false,
        silenced: false,
        suspended: false,
        recoveryKeyHash: null,
        recoveryKeyCreatedAt: null,
        signUpCodeId: null,
        timeZone: null,
      });
      await replaceWords(queries, id, []);
      await alongside?.(queries, before);
      await announce(queries, ACCOUNT_TOPIC, [id]);
      await announce(queries, REVOKED_TOPIC, await deleteLeastUsedTokens(queries, id, 0));
      await this.departures.record(queries, id);
    });
    await this.departures.carryOut(id);
  }
}

/** Refuses an erased player. */
export async function lockLiveAccount(queries: Queries, id: string): Promise<Account> {
  const account = await lockAccount(queries, id);
  if (!account || account.player.deleted) throw noSuchPlayer();
  return account;
}

/** The codes stay revoked even if the player becomes an admin again. */
async function revokeCodesMadeBy(queries: Queries, adminId: string): Promise<void> {
  await revokeSignUpCodesOf(queries, adminId);
  await deleteCodesIssuedBy(queries, adminId);
}

function asNameTaken(error: unknown): never {
  throw error instanceof UniqueViolation ? nameTaken() : error;
}
