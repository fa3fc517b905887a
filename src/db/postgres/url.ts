import { unescape } from 'node:querystring';

/** libpq's names for the parts of a connection, such as `host` and `sslmode`. None is blank. */
export type Parameters = Readonly<Partial<Record<string, string>>>;

/** libpq allows a user or a port with no host, and the URL standard does not. */
const MISSING_HOST = /^([^/]*\/\/(?:[^/?]*@)?)(?=(?::\d*)?(?:[/?]|$))/;
const NO_HOST = 'no-host.invalid';
const SEVERAL_HOSTS = /^[^/]*\/\/(?:[^/?]*@)?[^/?@]*,[^/?@]*(?:[/?]|$)/;

const SSL_MODES = [
  'disable',
  'allow',
  'prefer',
  'require',
  'verify-ca',
  'verify-full',
  'no-verify',
];
/** To ignore one of these would be to skip a check, or to go to another database. */
const UNSUPPORTED = ['service', 'passfile', 'require_auth', 'requirepeer', 'sslcrldir'];

/** node-postgres reads PGUSER, PGPASSWORD and PGPASSFILE itself. */
const VARIABLES = {
  host: 'PGHOST',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  options: 'PGOPTIONS',
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  channel_binding: 'PGCHANNELBINDING',
};

/**
 * Reads DATABASE_URL as psql does, which pg-connection-string does not: it refuses a port with no
 * host, takes `sslrootcert=system` for a file, and leaves some escapes in passwords and names.
 * An error completes "DATABASE_URL …", and repeats no value.
 */
export function parseUrl(text: string, environment = process.env): Parameters {
  const given = parametersIn(text);
  const defaults = Object.entries(VARIABLES).map(
    ([key, name]) => [key, environment[name]] as const,
  );
  const parameters: Parameters = { ...withoutBlanks(defaults), ...given };
  const { host = '', hostaddr = '', port = '5432', sslmode = 'disable', gssencmode } = parameters;

  if (`${host}${hostaddr}`.includes(',')) throw severalHosts();
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error('needs a port up to 65535');
  if (!SSL_MODES.includes(sslmode)) throw new Error(`needs an sslmode of ${SSL_MODES.join(', ')}`);
  const unsupported =
    gssencmode === 'require' ? 'gssencmode' : UNSUPPORTED.find((key) => key in parameters);
  if (unsupported) {
    throw new Error(
      `has ${unsupported}, which Outcry cannot follow: leave it out, and give the host, user, password and sslmode in the URL`,
    );
  }
  return parameters;
}

function parametersIn(text: string): Parameters {
  if (SEVERAL_HOSTS.test(text)) throw severalHosts();
  const url = URL.parse(text.replace(MISSING_HOST, `$1${NO_HOST}`));
  // An @ after a # is the end of a password, the start of which was taken for the host.
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || url.hash.includes('@')) {
    throw new Error(
      'must be a URL such as postgresql://user:password@host:5432/outcry, with any special characters percent-encoded',
    );
  }
  const query = withoutBlanks(url.searchParams);
  const dbname = unescape(url.pathname.slice(1));
  if (dbname && (query.dbname ?? dbname) !== dbname) {
    throw new Error('names two databases: leave out dbname, or the path');
  }
  return {
    ...withoutBlanks([
      ['host', unescape(url.hostname.replace(NO_HOST, '').replace(/^\[(.*)\]$/, '$1'))],
      ['port', url.port],
      ['user', unescape(url.username)],
      ['password', unescape(url.password)],
      ['dbname', dbname],
      ['sslmode', impliedSslMode(query)],
    ]),
    ...query,
  };
}

/** The other ways to ask for TLS, in node-postgres, JDBC and old versions of libpq. */
function impliedSslMode(query: Parameters): string | undefined {
  const { ssl, requiressl, sslrootcert, sslcert, sslkey, sslnegotiation } = query;
  if (sslrootcert ?? sslcert ?? sslkey) return 'verify-full';
  if (ssl === 'no-verify') return ssl;
  if (ssl === '0' || ssl === 'false') return 'disable';
  return ssl || requiressl === '1' || sslnegotiation === 'direct' ? 'verify-full' : undefined;
}

function withoutBlanks(entries: Iterable<readonly [string, string | undefined]>): Parameters {
  return Object.fromEntries([...entries].filter(([, value]) => value));
}

function severalHosts(): Error {
  return new Error('names several hosts: give one, such as the name that follows the primary');
}
