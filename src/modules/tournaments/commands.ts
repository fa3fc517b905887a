import { invalidField, Refusal } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { keyed, type KeyedRequest, type Requester } from '../../common/idempotency.js';
import { KeyedQueue } from '../../common/keyed-queue.js';
import { DAY_MS } from '../../match/quiet-hours.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import * as entries from './entries.js';
import { start } from './lifecycle.js';
import { ENTERED_CAP, INVITATIONS_TO_ONE_CAP, ORGANISED_CAP } from './limits.js';
import { newTournament } from './new-tournament.js';
import { tablesFor } from './plan.js';
import { countEntered, countOrganised, countUnaccepted } from './queries/counts.js';
import type { TournamentReading } from './reading.js';
import type { TournamentRunner } from './runner.js';
import type { TournamentRequest } from './schemas.js';
import type { Decide, TournamentStore } from './store.js';
import { entriesWith, type Tournament } from './tournament.js';
import type { TournamentView } from './view.js';

/** Runs a start, and charges its games to the organiser's rate. */
export type Meter = (start: () => Promise<Tournament>) => Promise<Tournament>;

type DecideAs = (tournament: Tournament, playerId: string, now: number) => ReturnType<Decide>;

/** What players and organisers ask for: the checks that need the database, and idempotency keys. */
export class TournamentCommands {
  private readonly organisers = new KeyedQueue();

  constructor(
    private readonly context: Context,
    private readonly store: TournamentStore,
    private readonly runner: TournamentRunner,
    private readonly reading: TournamentReading,
    private readonly accounts: Pick<Accounts, 'players' | 'blocks'>,
    private readonly games: Pick<Games, 'requireRoom' | 'roomLeft' | 'requireInvitable'>,
  ) {}

  /** Serialised per organiser, so that concurrent requests cannot all pass the caps. */
  create(requester: Requester, body: TournamentRequest): Promise<TournamentView> {
    const { playerId } = requester;
    const { clock, database, settings } = this.context;
    const { invitees = [] } = body;
    return this.once(requester, ['create', body], (request) =>
      this.organisers.run(playerId, async () => {
        const empty = newTournament(body, playerId, clock.now());
        await this.requireInvitable(playerId, invitees, (index) => `invitees.${index}`);
        if (settings.limits) {
          requireBelowCap(ORGANISED_CAP, await countOrganised(database.queries, playerId));
        }
        const invited = invitees.reduce((sofar, id) => entries.invite(sofar, playerId, id), empty);
        return this.store.create(invited, request);
      }),
    );
  }

  join(requester: Requester, id: string, invite?: string | null): Promise<TournamentView> {
    const { database, settings } = this.context;
    return this.change(requester, id, ['join', invite], async (tournament, playerId) => {
      const joined = entries.join(tournament, playerId, invite);
      if (joined === tournament) return joined;
      if (await this.accounts.blocks.has(tournament.organiserId, playerId)) {
        throw new Refusal('forbidden', 'This tournament is not open to you.');
      }
      if (settings.limits) {
        requireBelowCap(ENTERED_CAP, await countEntered(database.queries, playerId));
      }
      await this.games.requireRoom(playerId, false);
      return joined;
    });
  }

  invite(requester: Requester, id: string, inviteeId: string): Promise<TournamentView> {
    return this.change(requester, id, ['invite', inviteeId], async (tournament, playerId) => {
      const invited = entries.invite(tournament, playerId, inviteeId);
      if (invited !== tournament)
        await this.requireInvitable(playerId, [inviteeId], () => 'playerId');
      return invited;
    });
  }

  /** `meter` runs inside `once`, so that a retry is neither charged again nor refused for the first charge. */
  start(requester: Requester, id: string, meter: Meter): Promise<TournamentView> {
    const { playerId } = requester;
    const decide: Decide = async (tournament, now) => {
      const started = start(tournament, playerId, now);
      const games = tablesFor(started, entriesWith(started, 'playing').length).length;
      const { open } = await this.games.roomLeft(playerId);
      if (open >= games) return started;
      const room = `A round is ${games} games, and you have room for ${Math.max(0, open)} more`;
      throw new Refusal('limit_reached', `${room}: wait for some of your games to end.`);
    };
    return this.once(requester, [id, 'start'], (request) =>
      meter(() => this.runner.change(id, decide, request)),
    );
  }

  /** `operation` is what an idempotency key covers, besides the id. */
  change(requester: Requester, id: string, operation: unknown[], decide: DecideAs) {
    return this.once(requester, [id, ...operation], (request) =>
      this.runner.change(id, (before, now) => decide(before, requester.playerId, now), request),
    );
  }

  /** A retry changes nothing, and gets the tournament as it is by then. */
  private async once(
    { playerId, key }: Requester,
    operation: unknown[],
    work: (request: KeyedRequest | null) => Promise<Tournament>,
  ): Promise<TournamentView> {
    const request = keyed(playerId, key, 'tournament', ...operation);
    const tournament = await work(request).catch(async (error: unknown) => {
      const { id } = (await this.context.idempotency.firstResult(request, error)) as { id: string };
      return this.store.read(id);
    });
    return this.reading.show(tournament, playerId);
  }

  private async requireInvitable(
    organiserId: string,
    ids: readonly string[],
    fieldOf: (index: number) => string,
  ): Promise<void> {
    const { clock, database, settings } = this.context;
    for (const [index, id] of ids.entries()) {
      if (id === organiserId) throw invalidField(fieldOf(index), 'is you: to play, join it');
      await this.games.requireInvitable(organiserId, id, fieldOf(index));
    }
    if (!settings.limits || ids.length === 0) return;
    const since = new Date(clock.now() - DAY_MS);
    const counts = await countUnaccepted(database.queries, organiserId, [...ids], since);
    for (const [id, count] of counts) {
      const { name } = await this.accounts.players.get(id);
      const what = `${INVITATIONS_TO_ONE_CAP.what} for ${name}`;
      requireBelowCap({ ...INVITATIONS_TO_ONE_CAP, what }, count);
    }
  }
}
