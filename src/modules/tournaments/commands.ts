import type { Context } from '../../common/context.js';
import { keyed, type KeyedRequest, type Requester } from '../../common/idempotency.js';
import { KeyedQueue } from '../../common/keyed-queue.js';
import { optionsWithoutTypedText, typedNamesIn } from '../../match/typed-text.js';
import { bot } from '../games/index.js';
import * as entries from './entries.js';
import { cancel, start } from './lifecycle.js';
import type { Permissions } from './permissions.js';
import type { TournamentPage, TournamentReading } from './reading.js';
import type { TournamentRunner } from './runner.js';
import type { TournamentChanges, TournamentRequest } from './schemas.js';
import { edit, newTournament, requestFor } from './settings.js';
import type { Alongside, Decide, TournamentStore } from './store.js';
import { entriesWith, requireOrganiser, type Tournament } from './tournament.js';

type DecideAs = (tournament: Tournament, playerId: string, now: number) => ReturnType<Decide>;

/** What players, organisers and admins ask for, under their idempotency keys. */
export class TournamentCommands {
  private readonly organisers = new KeyedQueue();

  constructor(
    private readonly context: Context,
    private readonly store: TournamentStore,
    private readonly runner: TournamentRunner,
    private readonly reading: TournamentReading,
    private readonly permissions: Permissions,
  ) {}

  create(requester: Requester, body: TournamentRequest): Promise<TournamentPage> {
    const { invitees = [] } = body;
    return this.add(requester, ['create', body], async () => {
      const empty = await this.draft(requester.playerId, body);
      await this.permissions.requireInvitable(empty, invitees, (index) => `invitees.${index}`);
      return entries.inviteAll(empty, invitees);
    });
  }

  nextSeason(requester: Requester, id: string, name: string): Promise<TournamentPage> {
    const { playerId } = requester;
    return this.add(requester, [id, 'nextSeason', name], async () => {
      const last = await this.store.read(id);
      requireOrganiser(last, playerId, 'create its next season');
      const field = entriesWith(last, 'playing', 'withdrawn');
      const people = field.flatMap((entry) => (entry.level ? [] : entry.playerId));
      const invitees = await this.permissions.invitableAmong(playerId, people);
      const empty = await this.draft(playerId, {
        ...requestFor(last),
        name,
        startsAt: null,
        invitees,
      });
      await this.permissions.requireRoomToInvite(playerId, invitees);
      let next = entries.inviteAll(empty, invitees);
      if (people.includes(playerId)) next = entries.join(next, playerId);
      for (const { level } of field) if (level) next = entries.addBot(next, playerId, bot(level));
      return { ...next, optionsBy: last.optionsBy };
    });
  }

  async edit(playerId: string, id: string, changes: TournamentChanges): Promise<TournamentPage> {
    const edited = await this.runner.change(id, async (tournament, now) => {
      requireOrganiser(tournament, playerId, 'edit it');
      const next = edit(tournament, playerId, changes, now);
      await this.permissions.requireEditable(tournament, next);
      return next;
    });
    // With the link that they had, in case they have handed it over.
    return this.reading.show(edited, playerId, { invite: edited.invite });
  }

  async editAsAdmin(
    adminId: string,
    id: string,
    { clearCardNames, ...changes }: TournamentChanges & { clearCardNames?: boolean },
    record: Alongside['record'],
  ) {
    if (changes.organiserId) await this.permissions.requireSuccessor(changes.organiserId);
    const decide: Decide = (tournament, now) => {
      const next = edit(tournament, adminId, changes, now);
      const mustClear = clearCardNames && typedNamesIn(next).length > 0;
      return mustClear ? { ...next, options: optionsWithoutTypedText(next) } : next;
    };
    await this.runner.change(id, decide, { record });
    return (await this.reading.overview(id, adminId)).tournament;
  }

  join(requester: Requester, id: string, invite?: string | null): Promise<TournamentPage> {
    return this.change(requester, id, ['join', invite], async (tournament, playerId) => {
      const joined = entries.join(tournament, playerId, invite);
      if (joined !== tournament) await this.permissions.admit(tournament, playerId);
      return joined;
    });
  }

  invite(requester: Requester, id: string, inviteeId: string): Promise<TournamentPage> {
    return this.change(requester, id, ['invite', inviteeId], async (tournament, playerId) => {
      const invited = entries.invite(tournament, playerId, inviteeId);
      if (invited !== tournament)
        await this.permissions.requireInvitable(tournament, [inviteeId], () => 'playerId');
      return invited;
    });
  }

  start(requester: Requester, id: string): Promise<TournamentPage> {
    return this.change(requester, id, ['start'], async (tournament, playerId, now) => {
      requireOrganiser(tournament, playerId, 'start it');
      const started = start(tournament, now);
      await this.permissions.requireRoomToStart(started);
      return started;
    });
  }

  cancel(requester: Requester, id: string): Promise<TournamentPage> {
    return this.change(requester, id, ['cancel'], (tournament, playerId, now) => {
      requireOrganiser(tournament, playerId, 'cancel it');
      return cancel(tournament, now);
    });
  }

  async cancelAsAdmin(requester: Requester, id: string, record: Alongside['record']) {
    await this.once(requester, [id, 'cancelAsAdmin'], (request) =>
      this.runner.change(id, cancel, { request, record }),
    );
    return (await this.reading.overview(id, requester.playerId)).tournament;
  }

  /** `operation` is what an idempotency key covers, besides the id. */
  async change(requester: Requester, id: string, operation: unknown[], decide: DecideAs) {
    const { playerId } = requester;
    const changed = await this.once(requester, [id, ...operation], (request) =>
      this.runner.change(id, (before, now) => decide(before, playerId, now), { request }),
    );
    return this.reading.show(changed, playerId);
  }

  /** Serialised per organiser, so that concurrent requests cannot all pass the caps. */
  private async add(requester: Requester, operation: unknown[], draft: () => Promise<Tournament>) {
    const { playerId } = requester;
    const added = await this.once(requester, operation, (request) =>
      this.organisers.run(playerId, async () => this.store.create(await draft(), request)),
    );
    return this.reading.show(added, playerId);
  }

  private async draft(playerId: string, request: TournamentRequest): Promise<Tournament> {
    const empty = newTournament(request, playerId, this.context.clock.now());
    await this.permissions.requireMayOrganise(playerId);
    return empty;
  }

  /** A retry changes nothing, and gets the tournament as it is by then. */
  private once(
    { playerId, key }: Requester,
    operation: unknown[],
    work: (request: KeyedRequest | null) => Promise<Tournament>,
  ): Promise<Tournament> {
    const request = keyed(playerId, key, 'tournament', ...operation);
    return work(request).catch(async (error: unknown) => {
      const { id } = (await this.context.idempotency.firstResult(request, error)) as { id: string };
      return this.store.read(id);
    });
  }
}
