import type { Job } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import type { Queries } from '../../db/database.js';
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

/**
 * Has each module deal with a player who is suspended or erased. That is done at once, and again by
 * a job, which covers a crash and whatever the player's last requests added.
 */
export class Departures implements Job {
  readonly name = 'finish suspensions and erasures';
  readonly everyMs = 10_000;
  private readonly handlers: DepartureHandler[] = [];

  constructor(private readonly context: Context) {
    this.addForErasure((playerId) => deleteRowsOf(context.database.queries, playerId));
  }

  add(handler: DepartureHandler): void {
    this.handlers.push(handler);
  }

  addForErasure(handler: (playerId: string) => Promise<void>): void {
    this.add(async (playerId, departure) => {
      if (departure === 'erased') await handler(playerId);
    });
  }

  /** Call in the transaction that suspends or erases, and then call `carryOut`. */
  record(queries: Queries, playerId: string): Promise<void> {
    const dueAt = new Date(this.context.clock.now() + SECOND_PASS_MS);
    return upsertDeparture(queries, { playerId, dueAt });
  }

  /** Never rejects, as the job will try again. Returns whether every handler succeeded. */
  async carryOut(playerId: string): Promise<boolean> {
    const { database, log } = this.context;
    let succeeded = true;
    // Last first: the modules that build on games must stop adding the player to them.
    for (const handler of this.handlers.toReversed()) {
      try {
        const [account] = await findAccounts(database.queries, [playerId]);
        if (account?.player.deleted) await handler(playerId, 'erased');
        else if (account?.suspended) await handler(playerId, 'suspended');
      } catch (error) {
        log.error({ err: error, playerId }, 'Failed to finish a suspension or erasure; will retry');
        succeeded = false;
      }
    }
    return succeeded;
  }

  async run(): Promise<void> {
    const { database, clock, background } = this.context;
    for (const due of await findDueDepartures(database.queries, new Date(clock.now()))) {
      if (background.signal.aborted) return;
      if (await this.carryOut(due.playerId)) await deleteDeparture(database.queries, due);
      else await this.record(database.queries, due.playerId);
    }
  }
}
