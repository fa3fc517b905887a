import { Refusal } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { keyed, type Requester } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { BY_ID, readPage, type PageRequest } from '../../common/pages.js';
import { inTransaction, type Queries } from '../../db/database.js';
import { lockName } from '../../db/lock.js';
import { playerIn } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import { DELETED_TOPIC, showMessage } from './chat.js';
import { REPORT_CAP } from './limits.js';
import {
  DELETED,
  deleteMessages,
  findMessagesAt,
  findMessagesBy,
  type ChatRecord,
  type MessageKey,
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

/** Runs in the same transaction. */
type Alongside<Message> = (queries: Queries, message: Message) => Promise<void>;

/** Reports of messages, and deleting them. */
export class Moderation {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
    private readonly visibility: ChatVisibility,
  ) {}

  async report({ playerId, key }: Requester, target: MessageKey, reason: string | null) {
    const { idempotency, clock, settings } = this.context;
    const lastHidden = await this.visibility.lastBeforeJoining(target.gameId, playerId);
    if (target.number <= lastHidden) throw noSuchMessage();
    await idempotency.once(keyed(playerId, key, 'reportChat', target, reason), async (queries) => {
      await lockName(queries, playerId);
      if (settings.limits) requireBelowCap(REPORT_CAP, await countReports(queries, playerId));
      const [message] = await findMessagesAt(queries, [target]);
      if (!message || message.text === DELETED) throw noSuchMessage();
      const now = clock.now();
      const report = { ...target, id: newId(now), playerId, reason, at: new Date(now) };
      await insertReport(queries, report);
      return {};
    });
  }

  /** Each with the one message that it is about: an admin reads no other chat. */
  async reports(page: PageRequest) {
    const { items, nextCursor } = await this.reportsBy(undefined, page);
    const messages = await findMessagesAt(this.context.database.queries, items);
    const named = [...items, ...messages].map(({ playerId }) => playerId);
    const directory = await this.players.directoryOf(named);
    const shown = items.flatMap(({ number, playerId, ...report }) => {
      const message = messages.find((row) => row.gameId === report.gameId && row.number === number);
      const reporter = playerIn(directory, playerId);
      return message ? { ...report, reporter, message: showMessage(message, directory) } : [];
    });
    return { items: shown, nextCursor };
  }

  reportsBy(playerId: string | undefined, page: PageRequest) {
    return readPage(page, BY_ID, async (afterId, take) => {
      const rows = await findReports(this.context.database.queries, { playerId, afterId, take });
      return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
    });
  }

  countReports(): Promise<number> {
    return countReports(this.context.database.queries);
  }

  dismiss(reportId: string, alongside: Alongside<MessageKey>): Promise<void> {
    return inTransaction(this.context.database, async (queries) => {
      const target = await deleteReport(queries, reportId);
      if (!target) throw new Refusal('not_found', 'No open report has that id.');
      await alongside(queries, target);
    });
  }

  async delete(target: MessageKey, alongside: Alongside<ChatRecord>): Promise<void> {
    if ((await this.deleteAll([target], alongside)) === 0) throw noSuchMessage();
  }

  async erase(playerId: string): Promise<void> {
    const { queries } = this.context.database;
    await deleteReportsBy(queries, playerId);
    let messages: MessageKey[] = [];
    do {
      messages = await findMessagesBy(queries, playerId, messages.at(-1), ERASED_AT_ONCE);
      if (messages.length > 0) await this.deleteAll(messages);
    } while (messages.length === ERASED_AT_ONCE);
  }

  private deleteAll(targets: readonly MessageKey[], alongside?: Alongside<ChatRecord>) {
    const { database, feed } = this.context;
    return feed.transaction(database, async (queries, announce) => {
      const deleted = await deleteMessages(queries, targets);
      await deleteReportsOf(queries, targets);
      for (const message of deleted) await alongside?.(queries, message);
      const hints = deleted.map(({ gameId, number }) => `${gameId} ${number}`);
      await announce(queries, DELETED_TOPIC, hints);
      return deleted.length;
    });
  }
}

function noSuchMessage(): Refusal {
  return new Refusal('not_found', 'There is no such message, or it has been deleted.');
}
