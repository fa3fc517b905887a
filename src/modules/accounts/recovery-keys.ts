import type { Context } from '../../common/context.js';
import { keyed } from '../../common/idempotency.js';
import type { Caller } from '../../http/access.js';
import { lockLiveAccount } from './account-changes.js';
import { codeFrom, hashOfCode, RECOVERY_KEY_LENGTH } from './codes.js';
import { ACCOUNT_TOPIC } from './players.js';
import { updateAccount } from './queries/accounts.js';

/** A player has one key at most, which signs them in any number of times. */
export async function issueRecoveryKey(context: Context, caller: Caller, key?: string) {
  const playerId = caller.player.id;
  const request = keyed(playerId, key, 'issueRecoveryKey', caller.tokenId);
  const { secret } = await context.feed.announcing((announce) =>
    context.idempotency.onceWithSecret(request, caller.token, async (queries, secret) => {
      await lockLiveAccount(queries, playerId);
      await updateAccount(queries, playerId, {
        recoveryKeyHash: hashOfCode(codeFrom(secret, RECOVERY_KEY_LENGTH)),
        recoveryKeyCreatedAt: new Date(context.clock.now()),
      });
      await announce(queries, ACCOUNT_TOPIC, [playerId]);
      return {};
    }),
  );
  return { key: codeFrom(secret, RECOVERY_KEY_LENGTH) };
}

export function revokeRecoveryKey({ feed, database }: Context, playerId: string): Promise<void> {
  return feed.transaction(database, async (queries, announce) => {
    await updateAccount(queries, playerId, { recoveryKeyHash: null, recoveryKeyCreatedAt: null });
    await announce(queries, ACCOUNT_TOPIC, [playerId]);
  });
}
