import pg from 'pg';
import { CannotOpen, messageOf } from '../errors.js';
import type { SessionWork } from '../session.js';

/** No request waits on the first connection, and a hosted database may have to wake up. */
const FIRST_CONNECT_TIMEOUT_MS = 10_000;

/** Parses DATABASE_URL. `setUp` is SQL to run on each new connection. */
export function postgresAt(url: string) {
  const { host, pathname, searchParams } = new URL(url);
  const location = `${host}${pathname}`;
  const connection: pg.ClientConfig = {
    connectionString: url,
    application_name: 'outcry',
    connectionTimeoutMillis: FIRST_CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
  // Prisma's own URL parameter. Raw SQL has to find the same tables.
  const schema = searchParams.get('schema') ?? 'public';
  // What our SQL counts on, whatever the database's or the role's defaults are.
  const setUp = `SET search_path = ${pg.escapeIdentifier(schema)};
    SET default_transaction_isolation = 'read committed'; SET datestyle = ISO`;
  const cannotOpen = (error: unknown): never => {
    const message = `Cannot use the database at ${location} (DATABASE_URL): ${messageOf(error)}`;
    throw new CannotOpen(message, { cause: error });
  };
  return { location, connection, schema, setUp, cannotOpen };
}

export async function withPostgresSession<T>(url: string, work: SessionWork<T>): Promise<T> {
  const { location, connection, schema, setUp, cannotOpen } = postgresAt(url);
  const client = new pg.Client(connection);
  // A broken connection also rejects the query in flight, which is where it is reported.
  client.on('error', () => undefined);
  try {
    await connect(client, setUp).catch(cannotOpen);
    return await work(
      { script: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) },
      { location, schema },
    );
  } finally {
    await client.end();
  }
}

async function connect(client: pg.Client, setUp: string): Promise<void> {
  await client.connect();
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  if (rows[0]?.server_encoding !== 'UTF8') throw new Error('its encoding must be UTF8');
  await client.query(setUp);
}
