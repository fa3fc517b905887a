import type { Context } from '../../common/context.js';
import { DueWork, tryEach } from '../../common/due-work.js';
import type { Queries } from '../../db/database.js';
import { earliestDueIn } from '../../db/next-due.js';
import { findAccounts } from './queries/accounts.js';
import {
  deleteDeparture,
  deleteRowsOf,
  findDueDepartures,
  upsertDeparture,
} from './queries/departures.js';

/** By then, the requests that the player had under way have ended. */
const SECOND_PASS_MS = 30_000;

export type Departure = 'suspended' | 'erased';

/** Runs at least twice for each departure, so it must be safe to repeat. */
export type DepartureHandler = (playerId: string, departure: Departure) => Promise<void>;

/** For a suspension that is lifted. It too must be safe to repeat. */
export type ReturnHandler = (playerId: string) => Promise<void>;

type Handler = (playerId: string, change: Departure | 'returned') => Promise<void>;

/**
 * Has each module deal with a player who is suspended, erased or let back in. That is done at once,
 * and again by a job, which covers a crash and whatever was under way at the time.
 */
export class Departures {
  readonly job: DueWork;
  private readonly handlers: Handler[] = [];

  constructor(private readonly context: Context) {
    this.job = new DueWork(context, {
      name: 'finish a suspension, return or erasure',
      everyMs: 10_000,
      nextDue: earliestDueIn('departures'),
      idField: 'playerId',
      findDue: (now) => findDueDepartures(context.database.queries, now),
      handle: async (playerId) => {
        const begun = new Date(context.clock.now());
        await this.runHandlers(playerId);
        await deleteDeparture(context.database.queries, playerId, begun);
      },
    });
    this.addForErasure((playerId) => deleteRowsOf(context.database.queries, playerId));
  }

  add(handler: DepartureHandler): void {
    this.handlers.push(async (playerId, change) => {
      if (change !== 'returned') await handler(playerId, change);
    });
  }

  addForReturn(handler: ReturnHandler): void {
    this.handlers.push(async (playerId, change) => {
      if (change === 'returned') await handler(playerId);
    });
  }

  addForErasure(handler: (playerId: string) => Promise<void>): void {
    this.add(async (playerId, departure) => {
      if (departure === 'erased') await handler(playerId);
    });
  }

  /** Call in the transaction that suspends, lifts a suspension or erases, and then call `carryOut`. */
  record(queries: Queries, playerId: string): Promise<void> {
    const dueAt = new Date(this.context.clock.now() + SECOND_PASS_MS);
    return upsertDeparture(queries, { playerId, dueAt });
  }

  /** Never rejects, as the job will try again. */
  carryOut(playerId: string): Promise<void> {
    return this.job.attempt(playerId, () => this.runHandlers(playerId));
  }

  private runHandlers(playerId: string): Promise<void> {
    // Last first: the modules that build on games must stop adding the player to them.
    return tryEach(this.handlers.toReversed(), async (handler) => {
      const [account] = await findAccounts(this.context.database.queries, [playerId]);
      if (account?.player.deleted) await handler(playerId, 'erased');
      else if (account) await handler(playerId, account.suspended ? 'suspended' : 'returned');
    });
  }
}
