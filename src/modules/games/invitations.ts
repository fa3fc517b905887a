import { sum } from '../../base/lists.js';
import { invalidField, Refusal } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { tryEach } from '../../common/due-work.js';
import type { Requester } from '../../common/idempotency.js';
import { KeyedQueue } from '../../common/keyed-queue.js';
import { Draft } from '../../match/draft.js';
import { decline, invite, withdraw } from '../../match/invitations.js';
import { isInvited } from '../../match/match.js';
import { DAY_MS } from '../../match/quiet-hours.js';
import type { Accounts } from '../accounts/index.js';
import type { Answer, Commands } from './commands.js';
import type { Decide } from './decide.js';
import type { GameCache } from './game-cache.js';
import { INVITATIONS_CAP, INVITATIONS_TO_ONE_CAP, REMATCH_OFFERS_CAP } from './limits.js';
import { countUnaccepted, findPendingBetween } from './queries/invitations.js';
import type { Silence } from './silence.js';

/** Who may invite whom, and how often. What an invitation does to a game is in match/. */
export class Invitations {
  private readonly inviters = new KeyedQueue();

  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly commands: Commands,
    private readonly accounts: Pick<Accounts, 'players' | 'blocks'>,
    private readonly silence: Silence,
  ) {}

  invite(requester: Requester, id: string, inviteeId: string): Promise<Answer> {
    const { playerId } = requester;
    const decide: Decide = (game, now) => invite(game, playerId, inviteeId, now);
    return this.commands.runOnce(requester, ['invite', inviteeId, id], async (request) => {
      const { events, match } = decide(await this.cache.read(id), this.context.clock.now());
      await this.silence.checkInviter(playerId, match);
      await this.requireInvitable(playerId, inviteeId, 'playerId');
      return this.withinCaps(playerId, events.length > 0 ? [inviteeId] : [], null, () =>
        this.commands.run(id, decide, request),
      );
    });
  }

  /** A block declines the blocked player's invitations, and withdraws those to them. */
  async endForBlock(blockerId: string, blockedId: string): Promise<void> {
    const pending = await findPendingBetween(this.context.database.queries, blockerId, blockedId);
    await tryEach(pending, ({ gameId, playerId }) =>
      this.commands.run(gameId, (game, now) => {
        if (!isInvited(game.match, playerId)) return new Draft(game, now);
        return playerId === blockerId
          ? decline(game, blockerId, now)
          : withdraw(game, blockerId, blockedId, now);
      }),
    );
  }

  async requireInvitable(inviterId: string, inviteeId: string, field: string): Promise<void> {
    const { players, blocks } = this.accounts;
    if (inviteeId === inviterId) throw invalidField(field, 'is you, and you need no invitation');
    const account = (await players.accountsOf([inviteeId])).get(inviteeId);
    if (!account || account.player.deleted) throw invalidField(field, 'there is no such player');

    const { name } = account.player;
    if (await blocks.has(inviterId, inviteeId)) {
      throw new Refusal('forbidden', `You have blocked ${name}: unblock them to invite them.`);
    }
    // One answer for both, so that it gives neither away.
    if (account.suspended || (await blocks.has(inviteeId, inviterId))) {
      throw new Refusal('forbidden', `${name} cannot be invited.`);
    }
  }

  /**
   * Runs `send`, which invites these players, unless that would pass a cap. Serialised per inviter,
   * so that concurrent invitations cannot all pass it.
   */
  withinCaps<T>(
    inviterId: string,
    inviteeIds: readonly string[],
    rematchOf: string | null,
    send: () => Promise<T>,
  ): Promise<T> {
    const { settings, database, clock } = this.context;
    if (!settings.limits || inviteeIds.length === 0) return send();
    return this.inviters.run(inviterId, async () => {
      const since = new Date(clock.now() - DAY_MS);
      const counts = await countUnaccepted(database.queries, inviterId, rematchOf, since);
      for (const id of inviteeIds) {
        const { name } = await this.accounts.players.get(id);
        const cap = rematchOf === null ? INVITATIONS_TO_ONE_CAP : REMATCH_OFFERS_CAP;
        requireBelowCap({ ...cap, what: `${cap.what} to ${name}` }, counts.get(id) ?? 0);
      }
      const all = sum([...counts.values()]);
      requireBelowCap(INVITATIONS_CAP, all + inviteeIds.length - 1);
      return send();
    });
  }
}
