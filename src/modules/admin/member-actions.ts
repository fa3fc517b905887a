import { Refusal } from '../../base/refusal.js';
import { keyed, type Requester } from '../../common/idempotency.js';
import { showAccount, type AccountChange } from '../accounts/index.js';
import type { Services } from './services.js';

/** Each flag, and the actions that set and clear it. */
const FLAGS = [
  ['admin', 'madeAdmin', 'removedAdmin'],
  ['silenced', 'silenced', 'unsilenced'],
  ['suspended', 'suspended', 'unsuspended'],
] as const;

export async function becomeAdmin(
  { context, signUp, changes, log }: Services,
  { playerId, key }: Requester,
  adminKey: string,
) {
  if (!signUp.policy.hasAdminKey) throw new Refusal('forbidden', 'This server has no admin key.');
  if (!signUp.isAdminKey(adminKey)) throw new Refusal('forbidden', 'That is not the admin key.');
  // Safe to repeat, so the idempotency key is stored only to catch its reuse.
  await context.idempotency.once(keyed(playerId, key, 'becomeAdmin'), () => Promise.resolve({}));
  const account = await changes.change(playerId, { admin: true }, async (queries, before) => {
    if (!before.admin) await log.record(queries, playerId, 'becameAdmin', { playerId });
  });
  return showAccount(account);
}

/** Logs each field that it changes. */
export async function changeMember(
  { changes, members, log, reports }: Services,
  adminId: string,
  playerId: string,
  change: AccountChange,
) {
  if (change.suspended && playerId === adminId) {
    throw new Refusal('forbidden', 'You cannot suspend yourself, as you could not undo it.');
  }
  await changes.change(playerId, change, async (queries, before) => {
    if (change.name !== undefined && change.name !== before.player.name) {
      await log.record(queries, adminId, 'renamed', { playerId, detail: before.player.name });
      await reports.close(queries, { type: 'player', authorId: playerId });
    }
    for (const [flag, set, cleared] of FLAGS) {
      if (change[flag] === undefined || change[flag] === before[flag]) continue;
      await log.record(queries, adminId, change[flag] ? set : cleared, { playerId });
    }
  });
  return members.get(playerId);
}
