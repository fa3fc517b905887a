import { Socket } from 'node:net';
import pg from 'pg';

const POOL_SIZE = 10;

// Short enough that a database which has gone silent means a quick 503, not a hang.
export const CONNECT_TIMEOUT_MS = 2000;
export const SILENCE_MS = 5000;
/** Shorter, so that Postgres's own timeout, and the pool's idle timeout, fire before the socket's. */
const BEFORE_SILENCE_MS = SILENCE_MS - 1000;

/** Enforced by Postgres, so a crashed node's statements and locks end too. */
const TIME_LIMITS = `SET statement_timeout = ${BEFORE_SILENCE_MS};
  SET idle_in_transaction_session_timeout = ${SILENCE_MS}`;

/** Runs `setUp` on each new connection. */
export function openPool(
  connection: pg.ClientConfig,
  setUp: string,
  noTimeLimits: boolean,
): pg.Pool {
  const pool = new pg.Pool({
    ...connection,
    max: POOL_SIZE,
    ...(!noTimeLimits && {
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      stream: socketWithTimeout,
    }),
    idleTimeoutMillis: BEFORE_SILENCE_MS,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does await it
    onConnect: (client) => client.query(noTimeLimits ? setUp : `${setUp}; ${TIME_LIMITS}`),
  });
  // Prisma hands a connection back even if its ROLLBACK did not run. A move appended on it would
  // be acknowledged, and never committed.
  pool.on('release', (_error, client) => {
    if (client.getTransactionStatus() !== 'I') void client.end();
  });
  return pool;
}

/** node-postgres's own `query_timeout` leaves the connection open, with the query still running. */
function socketWithTimeout(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy());
}
