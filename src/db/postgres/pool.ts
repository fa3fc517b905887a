import { Socket } from 'node:net';
import pg from 'pg';
import { BUSY_AFTER_MS, URGENT } from '../database.js';
import { DatabaseBusy, DatabaseUnavailable, messageOf } from '../errors.js';
import { Semaphore } from '../semaphore.js';

const POOL_SIZE = 10;

// Short enough that a database which has gone silent means a quick 503, not a hang. Both time a
// silence, so a distant database may take longer than this over the round trips of a login.
const CONNECT_SILENCE_MS = 2000;
export const SILENCE_MS = 5000;
/** Shorter, so that Postgres's own timeout, and the pool's idle timeout, fire before the socket's. */
const BEFORE_SILENCE_MS = SILENCE_MS - 1000;

/** After a stall of our own, timers fire before the answers that came meanwhile are read. */
const CATCH_UP_MS = 100;

/** Enforced by Postgres, so a crashed node's statements and locks end too. */
const TIME_LIMITS = `SET statement_timeout = ${BEFORE_SILENCE_MS};
  SET idle_in_transaction_session_timeout = ${SILENCE_MS}`;

type Connected = Parameters<pg.Pool['connect']>[0];

/** Runs `setUp` on each new connection. */
export function openPool(config: pg.ClientConfig, setUp: string, noTimeLimits: boolean): pg.Pool {
  const slots = connectionSlots();
  const pool = new QueueingPool(slots, {
    ...config,
    max: POOL_SIZE,
    ...(!noTimeLimits && {
      connectionTimeoutMillis: 0,
      Client: clientWithTimeout((silence) => slots.failWaiting(silence)),
    }),
    idleTimeoutMillis: BEFORE_SILENCE_MS,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does await it
    onConnect: (client) => client.query(noTimeLimits ? setUp : `${setUp}; ${TIME_LIMITS}`),
  });
  pool.on('release', (_error, client) => {
    // Prisma hands a connection back even if its ROLLBACK did not run. A move appended on it would
    // be acknowledged, and never committed.
    if (client.getTransactionStatus() !== 'I') void client.end();
    slots.release();
  });
  return pool;
}

export function connectionSlots(size = POOL_SIZE): Semaphore {
  const cause = `This node is overloaded: a query waited ${BUSY_AFTER_MS / 1000} s for one of its ${size} connections to Postgres`;
  return new Semaphore(size, { ms: BUSY_AFTER_MS, error: () => new DatabaseBusy(cause) });
}

/** node-postgres has one time limit for connecting and for queueing, so load looks like an outage. */
class QueueingPool extends pg.Pool {
  /** True only within `query`, which calls `connect` before it returns. */
  private isUrgent = false;

  override query = ((config: pg.QueryConfig, values?: unknown[]) => {
    this.isUrgent = config.text.includes(URGENT);
    const result = super.query(config, values);
    this.isUrgent = false;
    return result;
  }) as pg.Pool['query'];

  constructor(
    private readonly slots: Semaphore,
    config: pg.PoolConfig,
  ) {
    super(config);
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: Connected): void;
  override connect(callback?: Connected): Promise<pg.PoolClient> | undefined {
    if (!callback) return this.connectInTurn();
    this.connectInTurn().then(
      (client) => callback(undefined, client, () => client.release()),
      (error: unknown) => callback(error as Error, undefined, () => undefined),
    );
    return undefined;
  }

  private async connectInTurn(): Promise<pg.PoolClient> {
    await this.slots.acquire(this.isUrgent);
    try {
      return await super.connect();
    } catch (error) {
      // Postgres may refuse one more connection while it serves the others.
      if (!(error instanceof pg.DatabaseError))
        this.slots.failWaiting(new DatabaseUnavailable(messageOf(error), { cause: error }));
      this.slots.release();
      throw error;
    }
  }
}

/** node-postgres's own `query_timeout` leaves the connection open, with the query still running. */
function clientWithTimeout(onSilence: (silence: DatabaseUnavailable) => void) {
  return class extends pg.Client {
    constructor(config?: pg.ClientConfig) {
      const socket = new Socket().setTimeout(CONNECT_SILENCE_MS);
      whenSilent(socket, () => {
        const silence = new DatabaseUnavailable('Postgres is not answering');
        onSilence(silence);
        socket.destroy(silence);
      });
      // The pool hides the password from a spread.
      super({ ...config, password: config?.password, stream: () => socket });
      this.once('connect', () => socket.setTimeout(SILENCE_MS));
    }
  };
}

function whenSilent(socket: Socket, giveUp: () => void): void {
  const traffic = () => socket.bytesRead + socket.bytesWritten;
  socket.on('timeout', () => {
    const before = traffic();
    setTimeout(() => !socket.destroyed && traffic() === before && giveUp(), CATCH_UP_MS);
  });
}
