import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Database, Queries } from './database.js';
import { Prisma } from './generated/client.js';

const CHANNEL = 'outcry';
/** Postgres refuses a payload of 8,000 bytes. */
const MAX_PAYLOAD = 7500;

/**
 * Tells nodes what to read again. A hint is never the data, and may be lost or spurious;
 * after `regained`, assume that anything changed.
 */
export class ChangeFeed extends EventEmitter<{ lost: [error: unknown]; regained: [] }> {
  private sender = randomUUID();
  private readonly topics = new EventEmitter<Record<string, [hint: string]>>();
  private connected = true;

  static async open(database: Database): Promise<ChangeFeed> {
    const feed = new ChangeFeed();
    await database.listen(CHANNEL, {
      heard: (payload) => feed.hear(payload),
      lost(error) {
        feed.connected = false;
        feed.emit('lost', error);
      },
      regained() {
        feed.connected = true;
        feed.emit('regained');
      },
    });
    return feed;
  }

  get isConnected(): boolean {
    return this.connected;
  }

  onHint(topic: string, handler: (hint: string) => void): void {
    this.topics.on(topic, handler);
  }

  /**
   * In a transaction, the hint goes out when it commits. A hint is one short line of ASCII. On
   * Postgres this node hears it too, as the answer to its COMMIT may be lost.
   */
  async hint(queries: Queries, topic: string, hint: string): Promise<void> {
    await queries.$queryRaw`SELECT ${this.hintsSql(topic, [hint], '')}`;
  }

  /** An expression that hints to the other nodes alone, when the statement round it commits. */
  hintsSql(topic: string, hints: readonly string[], sender: string = this.sender): Prisma.Sql {
    const heading = `${sender}\n${topic}`;
    const payloads: string[] = [];
    let payload = heading;
    for (const hint of hints) {
      if (payload.length + hint.length >= MAX_PAYLOAD) {
        payloads.push(payload);
        payload = heading;
      }
      payload += `\n${hint}`;
    }
    payloads.push(payload);
    return Prisma.sql`(SELECT count(pg_notify(${CHANNEL}, payload))::int
      FROM unnest(${payloads}::text[]) AS payload)`;
  }

  /** After a write whose outcome is unknown: should it commit late, this node must hear of it too. */
  disownSentHints(): void {
    this.sender = randomUUID();
  }

  private hear(payload: string): void {
    if (payload.startsWith(this.sender)) return;
    const [, topic = '', ...hints] = payload.split('\n');
    if (this.topics.listenerCount(topic) === 0) return;
    for (const hint of hints) this.topics.emit(topic, hint);
  }
}
