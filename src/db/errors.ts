/** Broken connections, lack of resources, shutdowns, time limits, a standby, a refused login. */
const AWAY_SQL_STATE = /^(08|53|57|25006|25P03|28|3D)/;
/** Prisma's codes for the same, and for a transaction that could not start or timed out. */
const AWAY_CODE =
  /^(P10\d\d|P2024|P2028|P2037|E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH))$/;
const AWAY_KIND = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/;
/** node-postgres gives these no code, or for a Unix socket one that any file could have. */
const AWAY_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|is not queryable|\bconnect E[A-Z]+/;

/** Whether the database could not be reached, or stopped answering. A write may have committed. */
export function isDatabaseUnavailable(error: unknown): boolean {
  const sqlState = sqlStateOf(error);
  if (sqlState !== '') return AWAY_SQL_STATE.test(sqlState);
  return (
    AWAY_CODE.test(codeOf(error)) ||
    AWAY_KIND.test(textAt(driverCauseOf(error), 'kind')) ||
    AWAY_MESSAGE.test(textAt(error, 'message'))
  );
}

/** Whether Postgres answered with an error of the statement's own making, and so undid it. */
export function isStatementError(error: unknown): boolean {
  return sqlStateOf(error) !== '' && !isDatabaseUnavailable(error);
}

export function isDuplicate(error: unknown): boolean {
  return sqlStateOf(error) === '23505' || codeOf(error) === 'P2002';
}

/** Such as ENOENT; empty if it has none. */
export function codeOf(error: unknown): string {
  return textAt(error, 'code');
}

/** One line. A refused connection to a name with several addresses has only a code. */
export function messageOf(error: unknown): string {
  const message = textAt(error, 'message') || codeOf(error) || String(error);
  return message.replace(/\s+/g, ' ').trim();
}

function sqlStateOf(error: unknown): string {
  return textAt(driverCauseOf(error), 'originalCode');
}

/** Prisma wraps some of its driver's errors and lets others through. */
function driverCauseOf(error: unknown): unknown {
  return valueAt(valueAt(valueAt(error, 'meta'), 'driverAdapterError') ?? error, 'cause');
}

function valueAt(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}

function textAt(value: unknown, key: string): string {
  const found = valueAt(value, key);
  return typeof found === 'string' ? found : '';
}
