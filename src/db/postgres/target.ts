import pg from 'pg';
import { isLoopback } from '../../base/loopback.js';
import { CannotOpen, codeOf, messageOf } from '../errors.js';
import type { SessionWork } from '../session.js';
import { requireOwnSession } from './pooler.js';
import { FALLBACK_WARNINGS, planTls, TLS_REMEDIES, tlsFailureOf, tlsOptions } from './tls.js';
import type { SslMode, TlsPlan } from './tls.js';
import { parseUrl, type Parameters } from './url.js';

/** No request waits on the first connection, and a hosted database may have to wake up. */
const FIRST_CONNECT_TIMEOUT_SECONDS = 10;

/** A role's own limits would end a long migration, backup or restore, or the wait for one. */
const NO_TIME_LIMITS = `SET statement_timeout = 0;
  SELECT set_config(name, '0', false) FROM pg_settings WHERE name IN ('lock_timeout',
    'idle_in_transaction_session_timeout', 'idle_session_timeout', 'transaction_timeout')`;

/** A role that does not own the tables then gets an error, where it would have seen them empty. */
const NO_HIDDEN_ROWS = 'SET row_security = off';

/** With it off, Postgres answers before a commit is on disk. Any other value is left as it is. */
const DURABLE_COMMITS = `SELECT set_config('synchronous_commit', 'on', false)
  WHERE current_setting('synchronous_commit') = 'off'`;

const REMEDIES_BY_SQL_STATE: Partial<Record<string, string>> = {
  '25006': "It is read-only: give the primary's address, or lift the limit that made it so",
  '53100': 'Its disk is full: make room',
  '53300': 'It has no connection to spare: allow 11 for each node',
};

/** The Postgres that DATABASE_URL names. */
export class Target {
  /** Where it is, with no password. */
  readonly location: string;
  readonly schema: string;
  /** SQL for each new connection: what our queries count on, whatever the role's defaults are. */
  readonly setUp: string;
  private readonly parameters: Parameters;
  private readonly plan: TlsPlan;
  private sslMode: SslMode;

  constructor(url: string) {
    this.parameters = parseUrl(url);
    const { hostaddr, host = hostaddr ?? 'localhost', port, dbname, schema } = this.parameters;
    const address = host.includes(':') ? `[${host}]` : host;
    this.location = `${address}${port ? `:${port}` : ''}${dbname ? `/${dbname}` : ''}`;
    // Prisma's own URL parameter. Raw SQL has to find the same tables.
    this.schema = schema ?? 'public';
    this.setUp = `${NO_TIME_LIMITS}; SET search_path = ${pg.escapeIdentifier(this.schema)};
      SET default_transaction_isolation = 'read committed'; SET datestyle = ISO;
      ${NO_HIDDEN_ROWS}; ${DURABLE_COMMITS}`;
    this.plan = planTls(this.parameters);
    this.sslMode = this.plan.first;
  }

  /** After the first session, it has the sslmode that worked then, with no more fallbacks. */
  get config(): pg.ClientConfig {
    const { parameters } = this;
    const seconds = Math.max(
      Number(parameters.connect_timeout) || 0,
      FIRST_CONNECT_TIMEOUT_SECONDS,
    );
    return {
      host: parameters.hostaddr ?? parameters.host,
      port: Number(parameters.port ?? 5432),
      user: parameters.user,
      password: parameters.password,
      database: parameters.dbname,
      options: parameters.options,
      application_name: parameters.application_name ?? 'outcry',
      ssl: tlsOptions(parameters, this.sslMode),
      sslnegotiation: parameters.sslnegotiation as pg.ClientConfig['sslnegotiation'],
      enableChannelBinding: (parameters.channel_binding ?? 'disable') !== 'disable',
      connectionTimeoutMillis: seconds * 1000,
      keepAlive: true,
    };
  }

  async withSession<T>(work: SessionWork<T>): Promise<T> {
    const client = await this.connectWithFallbacks().catch(this.cannotOpen);
    try {
      await this.prepare(client).catch(this.cannotOpen);
      const query = (sql: string, values?: string[]) => client.query(sql, values);
      return await work({ script: query, query }, this);
    } finally {
      await client.end();
    }
  }

  readonly cannotOpen = (error: unknown): never => {
    const cause = [messageOf(error), this.remedyFor(error)].filter(Boolean).join('. ');
    const message = `Cannot use the database at ${this.location} (DATABASE_URL): ${cause}`;
    throw new CannotOpen(message, { cause: error });
  };

  private async prepare(client: pg.Client): Promise<void> {
    await requireOwnSession(client, this.config);
    await client.query(this.setUp);
    const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
    if (rows[0]?.server_encoding !== 'UTF8') throw new Error('its encoding must be UTF8');
    this.warnOfUnmetSettings();
  }

  private async connectWithFallbacks(failed = new Map<SslMode, unknown>()): Promise<pg.Client> {
    const client = new pg.Client(this.config);
    // A broken connection also rejects the query in flight, which is where it is reported.
    client.on('error', () => undefined);
    try {
      await client.connect();
      return client;
    } catch (error) {
      await client.end();
      failed.set(this.sslMode, error);
      const failure = tlsFailureOf(error);
      const next = failure && this.plan[failure];
      if (!next) throw error;
      if (failed.has(next)) throw failed.get(next);
      this.sslMode = next;
      return this.connectWithFallbacks(failed);
    }
  }

  private warnOfUnmetSettings(): void {
    const fallback = this.sslMode !== this.plan.first && FALLBACK_WARNINGS[this.sslMode];
    const { options, channel_binding, schema, sslmode, host, hostaddr } = this.parameters;
    // Nothing crosses a network, and nobody asked for TLS.
    const isHarmless = !sslmode && isLoopback(hostaddr ?? host ?? 'localhost');
    if (fallback && !isHarmless)
      warn(`The database at ${this.location} (DATABASE_URL) ${fallback}.`);
    if (options?.includes('search_path') && !schema)
      warn(
        'Outcry ignores search_path, and uses the schema public: add schema=NAME to DATABASE_URL for another.',
      );
    if (channel_binding === 'require' && this.sslMode !== 'verify-full')
      warn(
        'Outcry cannot insist on channel_binding: write sslmode=verify-full in DATABASE_URL to be sure of the server.',
      );
  }

  private remedyFor(error: unknown): string | undefined {
    const failure = tlsFailureOf(error);
    if (failure) return TLS_REMEDIES[failure];
    if (messageOf(error).includes('client password must be')) return 'Give a password';
    if (messageOf(error).includes('row-level security'))
      return "Connect as the tables' owner, or give this role BYPASSRLS";
    const { host, hostaddr } = this.parameters;
    const remedy = REMEDIES_BY_SQL_STATE[codeOf(error)];
    if (remedy ?? host ?? hostaddr) return remedy;
    return 'With no host, Outcry goes to localhost: for a socket, add host=FOLDER';
  }
}

function warn(line: string): void {
  console.warn(`outcry: ${line}`);
}
