import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import type { Queries } from '../../db/database.js';
import { DELETED_TOPIC } from './chat.js';
import { findUnreaders } from './queries/marks.js';
import {
  DELETED,
  deleteMessages,
  findMessage,
  findMessagesBy,
  type ChatRecord,
  type MessageKey,
} from './queries/messages.js';
import { UNREAD_TOPIC } from './unread.js';
import type { ChatVisibility } from './visibility.js';

const ERASED_AT_ONCE = 500;

/** Runs in the same transaction. */
type Alongside = (queries: Queries, message: ChatRecord) => Promise<void>;

/** Finds a message to report, and deletes messages. */
export class Moderation {
  constructor(
    private readonly context: Context,
    private readonly visibility: ChatVisibility,
  ) {}

  /** Even one whose author the player has since blocked. */
  async messageSeenBy(playerId: string, target: MessageKey): Promise<ChatRecord> {
    const lastHidden = await this.visibility.lastBeforeJoining(target.gameId, playerId);
    const message = await findMessage(this.context.database.queries, target);
    if (target.number <= lastHidden || !message || message.text === DELETED) throw noSuchMessage();
    return message;
  }

  async delete(target: MessageKey, alongside: Alongside): Promise<void> {
    if ((await this.deleteAll([target], alongside)) === 0) throw noSuchMessage();
  }

  async erase(playerId: string): Promise<void> {
    const { queries } = this.context.database;
    let messages: MessageKey[] = [];
    do {
      messages = await findMessagesBy(queries, playerId, messages.at(-1), ERASED_AT_ONCE);
      if (messages.length > 0) await this.deleteAll(messages);
    } while (messages.length === ERASED_AT_ONCE);
  }

  private deleteAll(targets: readonly MessageKey[], alongside?: Alongside) {
    const { database, feed } = this.context;
    return feed.transaction(database, async (queries, announce) => {
      const deleted = await deleteMessages(queries, targets);
      for (const message of deleted) await alongside?.(queries, message);
      const hints = deleted.map(({ gameId, number }) => `${gameId} ${number}`);
      await announce(queries, DELETED_TOPIC, hints);
      const gameIds = deleted.map(({ gameId }) => gameId);
      await announce(queries, UNREAD_TOPIC, await findUnreaders(queries, gameIds));
      return deleted.length;
    });
  }
}

function noSuchMessage(): Refusal {
  return new Refusal('not_found', 'There is no such message, or it has been deleted.');
}
