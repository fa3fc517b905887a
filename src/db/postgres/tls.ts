import { readFileSync } from 'node:fs';
import type { ConnectionOptions, SecureVersion } from 'node:tls';
import { parse } from 'pg-connection-string';
import { codeOf, messageOf } from '../errors.js';
import type { Parameters } from './url.js';

/** The sslmodes that have no fallback. `verify-ca` checks the certificate's signer, and not its host. */
export type SslMode = 'verify-full' | 'verify-ca' | 'no-verify' | 'disable';

type TlsFailure = 'no-tls' | 'tls-refused' | 'tls-required' | 'unknown-signer' | 'wrong-name';

/** The mode to try first, and the one to fall back to after each kind of failure. */
export type TlsPlan = { readonly first: SslMode } & Partial<Record<TlsFailure, SslMode>>;

/** By the mode that was fallen back to. */
export const FALLBACK_WARNINGS: Partial<Record<SslMode, string>> = {
  disable:
    'has no TLS, so the connection is not encrypted. If that is meant, write sslmode=disable',
  'no-verify':
    'has a certificate that cannot be verified, so it is not checked. Write sslmode=verify-full&sslrootcert=FILE to check it, or sslmode=no-verify',
  'verify-ca':
    'has a certificate for another name, so only its signer is checked. If that is meant, write sslmode=verify-ca&uselibpqcompat=true',
};

export const TLS_REMEDIES: Record<TlsFailure, string> = {
  'no-tls': 'Turn TLS on in Postgres or, on a network that you trust, write sslmode=disable',
  'tls-refused':
    'Allow this address and user in pg_hba.conf or, if it takes them only without TLS, write sslmode=disable',
  'tls-required':
    'Allow this address and user in pg_hba.conf or, if it takes only TLS, write sslmode=verify-full',
  'unknown-signer':
    "Write sslrootcert=FILE, naming your host's CA certificate, or write sslmode=no-verify to encrypt without checking",
  'wrong-name':
    'Use the host name in its certificate, or write sslmode=verify-ca&sslrootcert=FILE to check only its signer',
};

const WITHOUT_TLS = { 'no-tls': 'disable', 'tls-refused': 'disable' } as const;
const FILES = ['sslrootcert', 'sslcert', 'sslkey', 'sslcrl'];

/** Unlike psql's, `require` checks the certificate, unless node-postgres's `uselibpqcompat` is set. */
export function planTls(parameters: Parameters): TlsPlan {
  const { host, hostaddr, sslmode = 'prefer', sslrootcert, channel_binding } = parameters;
  if (!hostaddr && host?.startsWith('/')) return { first: 'disable' };
  if (sslmode === 'disable' || sslmode === 'no-verify') return { first: sslmode };
  // node-postgres cannot insist on channel binding, so the server is verified instead.
  if (channel_binding === 'require' || sslrootcert === 'system') return { first: 'verify-full' };

  const asPsql = parameters.uselibpqcompat === 'true';
  if (sslmode === 'prefer' || sslmode === 'allow') {
    if (sslrootcert) return { first: 'verify-full', ...WITHOUT_TLS, 'wrong-name': 'verify-ca' };
    const first = asPsql ? 'no-verify' : 'verify-full';
    return { first, ...WITHOUT_TLS, 'wrong-name': 'no-verify', 'unknown-signer': 'no-verify' };
  }
  if (sslmode === 'require' && asPsql) return { first: sslrootcert ? 'verify-ca' : 'no-verify' };
  // Anybody can have a certificate signed by a public authority.
  if (sslmode !== 'verify-ca' || !sslrootcert) return { first: 'verify-full' };
  return { first: asPsql ? 'verify-ca' : 'verify-full', 'wrong-name': 'verify-ca' };
}

/** pg-connection-string reads the certificates and the key, and sets what the mode checks. */
export function tlsOptions(parameters: Parameters, sslmode: SslMode): ConnectionOptions | false {
  if (sslmode === 'disable') return false;
  const { sslrootcert = '', sslcert = '', sslkey = '', sslcrl, host, hostaddr } = parameters;
  const query = new URLSearchParams({ sslmode, sslcert, sslkey });
  if (sslrootcert !== 'system') query.set('sslrootcert', sslrootcert);
  try {
    // It follows verify-ca only in its libpq mode, and no-verify only outside that.
    const useLibpqCompat = sslmode === 'verify-ca';
    const { ssl } = parse(`postgres://?${query.toString()}`, { useLibpqCompat });
    return {
      ...(ssl as ConnectionOptions),
      crl: sslcrl && readFileSync(sslcrl, 'utf8'),
      passphrase: parameters.sslpassword,
      minVersion: parameters.ssl_min_protocol_version as SecureVersion | undefined,
      ...(hostaddr && host && { host }),
    };
  } catch (error) {
    const named = FILES.filter((key) => parameters[key]).join(' or ');
    throw new Error(`cannot read its ${named}: ${messageOf(error)}`);
  }
}

export function tlsFailureOf(error: unknown): TlsFailure | undefined {
  const code = codeOf(error);
  const message = messageOf(error);
  if (message === 'The server does not support SSL connections') return 'no-tls';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'wrong-name';
  if (/SELF_SIGNED|^UNABLE_TO_|^CERT_|^INVALID_(CA|PURPOSE)/.test(code)) return 'unknown-signer';
  // Postgres's wording, then that of poolers and hosts' proxies.
  if (/no encryption|SSL off|(SSL|TLS).* required|sslmode=require/i.test(message))
    return 'tls-required';
  return /pg_hba.conf .*SSL (encryption|on)/.test(message) ? 'tls-refused' : undefined;
}
