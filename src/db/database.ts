import type { EventEmitter } from 'node:events';
import { codeOf, DatabaseBusy, DatabaseUnavailable, messageOf } from './errors.js';
import type { Prisma, PrismaClient } from './generated/client.js';

/** Prisma's own code for a transaction that could not start, or finish, in time. */
const TRANSACTION_TIMED_OUT = 'P2028';

/** How long work may queue for a connection. Within the 30 s after which many proxies give up. */
export const BUSY_AFTER_MS = 20_000;
/** Prisma's own wait includes connecting, and must outlast the pool's. */
const MAX_WAIT_MS = BUSY_AFTER_MS + 5000;

/** The database or one transaction on it. Only db/ and `queries` files call its methods. */
export type Queries = Prisma.TransactionClient;

/** Put first in a frequent statement that has few variants, to prepare it once per connection. */
export const PLAN_ONCE = '/* plan once */';

/** Put in a statement of which a node runs one at a time, to give it the next free connection. */
export const URGENT = '/* urgent */';

export interface Listener {
  heard(payload: string): void;
  lost(error: unknown): void;
  /** Notifications sent since `lost` are gone. */
  regained(): void;
}

export type Failures = EventEmitter<{ unavailable: [error: DatabaseUnavailable] }>;

export interface Database {
  readonly queries: PrismaClient;
  readonly embedded: boolean;
  /** Where it is, with no password. */
  readonly location: string;
  /** The LISTEN/NOTIFY channel of the nodes that share these tables. */
  readonly channel: string;
  /** Emits whenever any query finds the database unavailable. */
  readonly failures: Failures;
  /** Emits once this node has committed a transaction or a change to a game, which may leave work. */
  readonly commits: EventEmitter<{ commit: [] }>;
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}

/** Keep `work` short and free of network calls: the embedded database runs nothing beside it. */
export async function inTransaction<T>(
  database: Database,
  work: (queries: Queries) => Promise<T>,
  timeoutMs = 15_000,
): Promise<T> {
  let Failure = DatabaseBusy;
  function begin(queries: Queries): Promise<T> {
    Failure = DatabaseUnavailable;
    return work(queries);
  }
  const result = await database.queries
    .$transaction(begin, { maxWait: MAX_WAIT_MS, timeout: timeoutMs })
    .catch((error: unknown) => {
      if (codeOf(error) !== TRANSACTION_TIMED_OUT) throw error;
      throw new Failure(messageOf(error), { cause: error });
    });
  database.commits.emit('commit');
  return result;
}

export async function ping(queries: Queries): Promise<void> {
  await queries.$queryRaw`SELECT 1`;
}
