import type { Context } from '../../common/context.js';
import { keyed } from '../../common/idempotency.js';
import type { Caller } from '../../http/access.js';
import { lockLiveAccount } from './account-changes.js';
import { codeFrom, hashOfCode, RECOVERY_KEY_LENGTH } from './codes.js';
import { ACCOUNT_TOPIC } from './players.js';
import { updateAccount } from './queries/accounts.js';

/** A player has one key at most, which signs them in any number of times. */
export class RecoveryKeys {
  constructor(private readonly context: Context) {}

  async issue({ player, token, tokenId }: Caller, key?: string): Promise<{ key: string }> {
    const { feed, idempotency, clock } = this.context;
    const request = keyed(player.id, key, 'issueRecoveryKey', tokenId);
    const { secret } = await feed.announcing((announce) =>
      idempotency.onceWithSecret(request, token, async (queries, secret) => {
        await lockLiveAccount(queries, player.id);
        await updateAccount(queries, player.id, {
          recoveryKeyHash: hashOfCode(codeFrom(secret, RECOVERY_KEY_LENGTH)),
          recoveryKeyCreatedAt: new Date(clock.now()),
        });
        await announce(queries, ACCOUNT_TOPIC, [player.id]);
        return {};
      }),
    );
    return { key: codeFrom(secret, RECOVERY_KEY_LENGTH) };
  }

  revoke(playerId: string): Promise<void> {
    const { feed, database } = this.context;
    return feed.transaction(database, async (queries, announce) => {
      await updateAccount(queries, playerId, {
        recoveryKeyHash: null,
        recoveryKeyCreatedAt: null,
      });
      await announce(queries, ACCOUNT_TOPIC, [playerId]);
    });
  }
}
