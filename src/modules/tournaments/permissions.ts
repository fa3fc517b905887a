import { invalidField, Refusal } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import type { Limits } from '../../http/limits.js';
import { DAY_MS } from '../../match/quiet-hours.js';
import { addsTypedText, typedNamesIn } from '../../match/typed-text.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import {
  CHANGE_RATE,
  ENTERED_CAP,
  INVITATIONS_TO_ONE_CAP,
  MAX_ORGANISED_BY_OUTSIDE_SUCCESSOR,
  ORGANISED_CAP,
} from './limits.js';
import { planOf } from './plan.js';
import { countEntered, countOrganised, countUnaccepted, countWithGames } from './queries/counts.js';
import { entryOf, requireStatus, type Tournament } from './tournament.js';

/** The checks that need more than the tournament itself: blocks, silence, caps and rates. */
export class Permissions {
  constructor(
    private readonly context: Context,
    private readonly limits: Limits,
    private readonly accounts: Pick<Accounts, 'players' | 'blocks'>,
    private readonly games: Pick<Games, 'requireRoom' | 'roomLeft' | 'requireInvitable'>,
  ) {}

  async requireMayOrganise(playerId: string): Promise<void> {
    const { database, settings } = this.context;
    await this.accounts.players.requireUnsilenced(playerId, 'name a tournament');
    if (settings.limits)
      requireBelowCap(ORGANISED_CAP, await countOrganised(database.queries, playerId));
  }

  async requireRoomToStart(tournament: Tournament): Promise<void> {
    const games = planOf(tournament)?.tables.length ?? 0;
    const { open } = await this.games.roomLeft(tournament.organiserId);
    if (open >= games) return;
    const room = `A round is ${games} games, and you have room for ${Math.max(0, open)} more`;
    throw new Refusal('limit_reached', `${room}: wait for some of your games to end.`);
  }

  async admit({ organiserId, status }: Tournament, playerId: string): Promise<void> {
    const { database, settings } = this.context;
    if (await this.accounts.blocks.has(organiserId, playerId)) {
      throw new Refusal('forbidden', 'This tournament is not open to you.');
    }
    if (settings.limits)
      requireBelowCap(ENTERED_CAP, await countEntered(database.queries, playerId));
    await this.games.requireRoom(playerId, false);
    if (status === 'running') this.limits.spend(CHANGE_RATE, playerId);
  }

  /** For an edit by the organiser. */
  async requireEditable(before: Tournament, after: Tournament): Promise<void> {
    const { organiserId } = before;
    const isHandover = after.organiserId !== organiserId;
    if (after.settings.name !== before.settings.name || addsTypedText(before, after)) {
      await this.accounts.players.requireUnsilenced(organiserId, 'name a tournament or its cards');
    }
    if (isHandover || after.visibility !== before.visibility)
      await this.requireMayShowText(after, organiserId);
    if (isHandover) await this.requireMayHandOver(before, after.organiserId);
  }

  async requireInvitable(
    tournament: Tournament,
    ids: readonly string[],
    fieldOf: (index: number) => string,
  ): Promise<void> {
    const { organiserId } = tournament;
    await this.requireMayShowText(tournament, organiserId);
    for (const [index, id] of ids.entries()) {
      if (id === organiserId) throw invalidField(fieldOf(index), 'is you: to play, join it');
      await this.games.requireInvitable(organiserId, id, fieldOf(index));
    }
    await this.requireRoomToInvite(organiserId, ids);
  }

  async requireRoomToInvite(organiserId: string, ids: readonly string[]): Promise<void> {
    const { clock, database, settings } = this.context;
    if (!settings.limits || ids.length === 0) return;
    const since = new Date(clock.now() - DAY_MS);
    const counts = await countUnaccepted(database.queries, organiserId, [...ids], since);
    for (const [id, count] of counts) {
      const { name } = await this.accounts.players.get(id);
      const what = `${INVITATIONS_TO_ONE_CAP.what} for ${name}`;
      requireBelowCap({ ...INVITATIONS_TO_ONE_CAP, what }, count);
    }
  }

  /** Leaves out those who are erased or suspended, and blocks either way. */
  async invitableAmong(organiserId: string, ids: readonly string[]): Promise<string[]> {
    const invitable = [];
    for (const id of ids) {
      try {
        await this.games.requireInvitable(organiserId, id, 'playerId');
        invitable.push(id);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return invitable;
  }

  async requireSuccessor(successorId: string, isBlocked = false): Promise<void> {
    const account = (await this.accounts.players.accountsOf([successorId])).get(successorId);
    if (!account || account.player.deleted)
      throw invalidField('organiserId', 'there is no such player');
    // One answer for both, so that it gives neither away.
    if (account.suspended || isBlocked)
      throw new Refusal('forbidden', `${account.player.name} cannot be made its organiser.`);
  }

  /** Nobody is asked before they are handed one, though its games then count against their caps. */
  private async requireMayHandOver(tournament: Tournament, successorId: string): Promise<void> {
    const { database, settings } = this.context;
    const { players, blocks } = this.accounts;
    requireStatus(tournament, ['open', 'running'], 'only an admin can hand it over');
    await this.requireSuccessor(successorId, await blocks.has(successorId, tournament.organiserId));
    const isPlayer = entryOf(tournament, successorId)?.status === 'playing';
    const most = isPlayer ? ORGANISED_CAP.max : MAX_ORGANISED_BY_OUTSIDE_SUCCESSOR;
    if (!settings.limits || (await countWithGames(database.queries, successorId)) < most) return;
    const { name } = await players.get(successorId);
    const fix = `${isPlayer ? '' : 'have them join it first, or '}ask an admin`;
    throw new Refusal(
      'limit_reached',
      `${name} organises too many tournaments to be handed another: ${fix}.`,
    );
  }

  private async requireMayShowText(tournament: Tournament, playerId: string): Promise<void> {
    const { namedBy, optionsBy } = tournament;
    if (namedBy === playerId || (optionsBy === playerId && typedNamesIn(tournament).length > 0)) {
      await this.accounts.players.requireUnsilenced(
        playerId,
        'show others a tournament with your words in it',
      );
    }
  }
}
