import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { inTransaction, type Database, type Queries } from './database.js';
import { Prisma } from './generated/client.js';

/** Postgres refuses a payload of 8,000 bytes. */
const MAX_PAYLOAD = 7500;

export type Announce = (queries: Queries, topic: string, hints: readonly string[]) => Promise<void>;

/**
 * LISTEN/NOTIFY between nodes. A hint names something to read again, and is never the data itself.
 * Hints may be lost or spurious: after `regained`, assume that anything changed.
 */
export class ChangeFeed extends EventEmitter<{ lost: [error: unknown]; regained: [] }> {
  private sender = randomUUID();
  private readonly topics = new EventEmitter<Record<string, [hint: string]>>();
  private connected = true;

  constructor(private readonly channel: string) {
    super();
    // Each module listens a few times, and only at start-up.
    this.setMaxListeners(0);
  }

  static async open(database: Database): Promise<ChangeFeed> {
    const feed = new ChangeFeed(database.channel);
    await database.listen({
      heard: (payload) => feed.receive(payload),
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
   * Sends short lines of ASCII, when the transaction commits. On Postgres this node receives them
   * too, which covers a COMMIT that succeeded but whose answer was lost.
   */
  async hint(queries: Queries, topic: string, ...hints: string[]): Promise<void> {
    await queries.$queryRaw`SELECT ${this.hintsSql(topic, hints, '')}`;
  }

  /** Runs a transaction that sends hints. This node hears them before it returns, and maybe again. */
  async announcing<T>(transaction: (announce: Announce) => Promise<T>): Promise<T> {
    const sent: [topic: string, hints: readonly string[]][] = [];
    const result = await transaction(async (queries, topic, hints) => {
      if (hints.length === 0) return;
      await this.hint(queries, topic, ...hints);
      sent.push([topic, hints]);
    });
    for (const [topic, hints] of sent) for (const hint of hints) this.topics.emit(topic, hint);
    return result;
  }

  /** As `announcing`, and it opens the transaction too. */
  transaction<T>(
    database: Database,
    work: (queries: Queries, announce: Announce) => Promise<T>,
  ): Promise<T> {
    return this.announcing((announce) =>
      inTransaction(database, (queries) => work(queries, announce)),
    );
  }

  /** An SQL expression that sends hints when its statement commits. This node ignores them. */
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
    return Prisma.sql`(SELECT count(pg_notify(${this.channel}, payload))::int
      FROM unnest(${payloads}::text[]) AS payload)`;
  }

  /** Call after a write whose outcome is unknown, so that this node hears of it if it commits late. */
  stopIgnoringSentHints(): void {
    this.sender = randomUUID();
  }

  private receive(payload: string): void {
    if (payload.startsWith(this.sender)) return;
    const [, topic = '', ...hints] = payload.split('\n');
    if (this.topics.listenerCount(topic) === 0) return;
    for (const hint of hints) this.topics.emit(topic, hint);
  }
}
