import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { keyed, type Requester } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { pageOf, parseCursor, type PageRequest } from '../../common/pages.js';
import { inTransaction, type Queries } from '../../db/database.js';
import { lockName } from '../../db/lock.js';
import type { Players } from '../accounts/index.js';
import { DELETED_TOPIC, showMessage } from './chat.js';
import { REPORT_CAP } from './limits.js';
import {
  DELETED,
  deleteMessages,
  findMessagesAt,
  findMessagesBy,
  type Place,
} from './queries/messages.js';
import {
  countReports,
  deleteReport,
  deleteReportsBy,
  deleteReportsOf,
  findReports,
  insertReport,
} from './queries/reports.js';
import type { ChatVisibility } from './visibility.js';

const ERASED_AT_ONCE = 500;

/** Runs in the same transaction. `playerId` is the message's author. */
type Alongside = (queries: Queries, message: Place & { playerId: string }) => Promise<void>;

/** Reports of messages, and deleting them. */
export class Moderation {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
    private readonly visibility: ChatVisibility,
  ) {}

  async report({ playerId, key }: Requester, place: Place, reason: string | null): Promise<void> {
    const { idempotency, clock, settings } = this.context;
    const unseen = await this.visibility.lastBeforeJoining(place.gameId, playerId);
    if (place.number <= unseen) throw noSuchMessage();
    await idempotency.once(keyed(playerId, key, 'reportChat', place, reason), async (queries) => {
      await lockName(queries, playerId);
      if (settings.limits) requireBelowCap(REPORT_CAP, await countReports(queries, playerId));
      const [message] = await findMessagesAt(queries, [place]);
      if (!message || message.text === DELETED) throw noSuchMessage();
      const now = clock.now();
      await insertReport(queries, {
        ...place,
        id: newId(now),
        playerId,
        reason,
        at: new Date(now),
      });
      return {};
    });
  }

  /** Each with the one message that it is about: an admin reads no other chat. */
  async reports(page: PageRequest) {
    const { items, nextCursor } = await this.reportsBy(undefined, page);
    const messages = await findMessagesAt(this.context.database.queries, items);
    const shown = [];
    for (const { number, playerId, ...report } of items) {
      const message = messages.find((row) => row.gameId === report.gameId && row.number === number);
      if (!message) continue;
      shown.push({
        ...report,
        reporter: await this.players.get(playerId),
        message: showMessage(message, await this.players.get(message.playerId)),
      });
    }
    return { items: shown, nextCursor };
  }

  async reportsBy(playerId: string | undefined, { limit, cursor }: PageRequest) {
    const afterId = parseCursor(cursor, z.guid());
    const rows = await findReports(this.context.database.queries, {
      playerId,
      afterId,
      take: limit + 1,
    });
    return pageOf(
      rows.map((row) => ({ ...row, at: row.at.toISOString() })),
      limit,
      ({ id }) => id,
    );
  }

  countReports(): Promise<number> {
    return countReports(this.context.database.queries);
  }

  dismiss(
    reportId: string,
    alongside: (queries: Queries, place: Place) => Promise<void>,
  ): Promise<void> {
    return inTransaction(this.context.database, async (queries) => {
      const place = await deleteReport(queries, reportId);
      if (!place) throw new Refusal('not_found', 'No open report has that id.');
      await alongside(queries, place);
    });
  }

  async delete(place: Place, alongside: Alongside): Promise<void> {
    if ((await this.deleteAll([place], alongside)) === 0) throw noSuchMessage();
  }

  async erase(playerId: string): Promise<void> {
    const { queries } = this.context.database;
    await deleteReportsBy(queries, playerId);
    let messages: Place[] = [];
    do {
      messages = await findMessagesBy(queries, playerId, messages.at(-1), ERASED_AT_ONCE);
      if (messages.length > 0) await this.deleteAll(messages);
    } while (messages.length === ERASED_AT_ONCE);
  }

  private deleteAll(places: readonly Place[], alongside?: Alongside): Promise<number> {
    const { database, feed } = this.context;
    return feed.transaction(database, async (queries, announce) => {
      const deleted = await deleteMessages(queries, places);
      await deleteReportsOf(queries, places);
      for (const message of deleted) await alongside?.(queries, message);
      await announce(
        queries,
        DELETED_TOPIC,
        deleted.map(({ gameId, number }) => `${gameId} ${number}`),
      );
      return deleted.length;
    });
  }
}

function noSuchMessage(): Refusal {
  return new Refusal('not_found', 'There is no such message, or it has been deleted.');
}
