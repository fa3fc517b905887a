import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { keyed, type Requester } from '../../common/idempotency.js';
import type { Caller } from '../../http/access.js';
import { showAccount, type AccountChange, type Accounts } from '../accounts/index.js';
import type { AdminLog } from './admin-log.js';

/** Each flag, and the actions that set and clear it. */
const FLAGS = [
  ['admin', 'madeAdmin', 'removedAdmin'],
  ['silenced', 'silenced', 'unsilenced'],
  ['suspended', 'suspended', 'unsuspended'],
] as const;

/** What an admin can do to an account, each with its entry in the log. */
export class MemberActions {
  constructor(
    private readonly context: Context,
    private readonly accounts: Accounts['forAdmins'],
    private readonly log: AdminLog,
  ) {}

  async becomeAdmin({ playerId, key }: Requester, adminKey: string) {
    const { signUp, changes } = this.accounts;
    if (!signUp.isAdminKey(adminKey)) {
      const { hasAdminKey } = signUp.policy;
      throw new Refusal(
        'forbidden',
        hasAdminKey ? 'That is not the admin key.' : 'This server has no admin key.',
      );
    }
    // Safe to repeat, so the idempotency key is stored only to catch its reuse.
    await this.context.idempotency.once(keyed(playerId, key, 'becomeAdmin'), () =>
      Promise.resolve({}),
    );
    const account = await changes.change(playerId, { admin: true }, async (queries, before) => {
      if (!before.admin) await this.log.record(queries, playerId, 'becameAdmin', { playerId });
    });
    return showAccount(account);
  }

  async change(adminId: string, playerId: string, change: AccountChange) {
    if (change.suspended && playerId === adminId) {
      throw new Refusal('forbidden', 'You cannot suspend yourself, as you could not undo it.');
    }
    await this.accounts.changes.change(playerId, change, async (queries, before) => {
      if (change.name !== undefined && change.name !== before.player.name) {
        await this.log.record(queries, adminId, 'renamed', {
          playerId,
          detail: before.player.name,
        });
      }
      for (const [flag, set, cleared] of FLAGS) {
        if (change[flag] === undefined || change[flag] === before[flag]) continue;
        await this.log.record(queries, adminId, change[flag] ? set : cleared, { playerId });
      }
    });
    return this.accounts.members.get(playerId);
  }

  erase(adminId: string, playerId: string): Promise<void> {
    return this.accounts.changes.erase(playerId, (queries) =>
      this.log.record(queries, adminId, 'erased', { playerId }),
    );
  }

  issueSignInCode(admin: Caller, playerId: string, key?: string) {
    return this.accounts.signInCodes.issueByAdmin(admin, playerId, key, (queries) =>
      this.log.record(queries, admin.player.id, 'signInCodeIssued', { playerId }),
    );
  }

  revokeSignInCode(adminId: string, playerId: string): Promise<void> {
    return this.accounts.signInCodes.revokeByAdmin(playerId, (queries) =>
      this.log.record(queries, adminId, 'signInCodeRevoked', { playerId }),
    );
  }
}
