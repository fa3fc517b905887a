import { createPrivateKey } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { messageOf } from '../db/errors.js';
import { parseUrl } from '../db/postgres/url.js';
import { parseRawValue, readEnvFile } from './env-file.js';
import { nearMissOf } from './near-miss.js';
import { UserError } from './user-error.js';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;
const NAMED_SUBNETS = ['loopback', 'linklocal', 'uniquelocal'];

const flag = z.stringbool({ error: 'must be on or off (or true or false)' });
const list = (text: string) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

const folder = z
  .string()
  .regex(/^[^\r\n]*$/, 'has a line break: put a path with backslashes in single quotes');

function wholeNumber(max: number) {
  return z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) <= max,
      `must be a number from 0 to ${max}`,
    )
    .transform(Number);
}

function word<const Words extends readonly string[]>(words: Words, error: string) {
  return z.string().toLowerCase().pipe(z.enum(words, error));
}

function url(protocol: RegExp, example: string) {
  return z.string().refine((text) => protocol.test(URL.parse(text)?.protocol ?? ''), {
    error: `must be a URL such as ${example}, with any special characters percent-encoded`,
    abort: true,
  });
}

const webUrl = url(/^https?:$/, 'https://outcry.example');

const databaseUrl = z.string().superRefine((text, context) => {
  try {
    parseUrl(text);
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});

const settingsSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(65_535).default(3000),
  DATABASE_URL: databaseUrl.optional(),
  DATA_DIR: folder.default('.data'),
  BACKUP_DIR: folder.optional(),
  BACKUP_KEEP: wholeNumber(1000).default(7),
  SIGN_UP: word(['open', 'invite'], 'must be open or invite').default('open'),
  ADMIN_KEY: z
    .string()
    .regex(/^.{16,200}$/, 'must be a secret of 16 to 200 characters, on one line')
    .optional(),
  PUBLIC_VIEW: flag.optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,200}$/, 'must be a secret of 16 to 200 ASCII characters, with no spaces')
    .optional(),
  NOTICES: flag.default(true),
  RATE_LIMIT: flag.default(true),
  LOG_LEVEL: word(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  CORS_ORIGINS: z
    .string()
    .transform(list)
    .refine(
      (origins) => origins.every((origin) => origin === '*' || webUrl.safeParse(origin).success),
      'must be * or origins such as https://outcry.example, separated by commas',
    )
    .transform((origins) =>
      origins.includes('*') ? '*' : origins.map((origin) => new URL(origin).origin),
    )
    .default('*'),
  PUBLIC_URL: webUrl.transform((text) => text.replace(/\/+$/, '')).optional(),
  SMTP_URL: url(/^smtps?:$/, 'smtps://user:password@host:465').optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, 'must be an address such as Outcry <notices@outcry.example>')
    .optional(),
  DKIM_PRIVATE_KEY: z
    .string()
    .transform((text) => text.replaceAll('\\n', '\n'))
    .refine(isDkimKey, 'must be an RSA private key of 1024 bits or more, as PEM with no passphrase')
    .optional(),
  DKIM_SELECTOR: z
    .string()
    .regex(/^[\w-]+(\.[\w-]+)*$/, 'must be a DNS label, such as outcry')
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform((text) => hopsIn(text) ?? flag.safeParse(text).data ?? list(text))
    .refine(
      (trusted) => !Array.isArray(trusted) || trusted.every(isSubnet),
      'must be true, false, the number of your proxies, or their addresses or subnets, separated by commas',
    )
    .default(false),
  WEBHOOK_ALLOW_PRIVATE: flag.default(false),
});

export type Settings = z.infer<typeof settingsSchema>;

export const NAMES = Object.keys(settingsSchema.shape);
/** The environment is every program's, and many of their variables are close to these two. */
const LONG_NAMES = NAMES.filter((name) => name !== 'HOST' && name !== 'PORT');

/** A blank value counts as unset. Errors never repeat a value, as it may hold a password. */
export function parseSettings(variables: Record<string, string | undefined>): Settings {
  const given = NAMES.map((name) => [name, variables[name]?.trim()]);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new UserError(`Bad setting: ${faults.join('; ')}.`);
}

/** Environment variables override those in the `.env` file, even blank ones. */
export function loadSettings(file = '.env', environment = process.env): Settings {
  const inFile = readEnvFile(file, NAMES);
  // compose.yaml sets these two, and says why.
  const { OUTCRY_RAW_ENV: isRaw, OUTCRY_DEFAULT_DATABASE_URL: defaultUrl } = environment;
  const variables = { ...inFile };
  for (const name of NAMES) {
    const value = environment[name];
    if (value !== undefined) variables[name] = isRaw ? parseRawValue(name, value) : value;
    if (variables[name]?.trim() || !inFile[name]?.trim()) continue;
    const outcome = name === 'DATABASE_URL' ? 'the embedded database' : 'its default';
    // Not on stdout, which may be a backup.
    console.error(
      `outcry: ${name} is blank in the environment, which hides its value in ${file}: using ${outcome}.`,
    );
  }
  for (const typed of Object.keys(environment)) {
    requireSetIfMeant(variables, typed, nearMissOf(typed, LONG_NAMES));
  }
  for (const [typed, value = ''] of Object.entries(isRaw ? environment : inFile)) {
    const isStrayUrl = /^["']?postgres(ql)?:/.test(value) && !/^(TEST|OUTCRY_DEFAULT)_/.test(typed);
    if (isStrayUrl) requireSetIfMeant(variables, typed, 'DATABASE_URL');
  }
  if (defaultUrl) variables.DATABASE_URL ||= defaultUrl;
  return parseSettings(variables);
}

function requireSetIfMeant(variables: object, typed: string, meant: string | undefined): void {
  if (meant === undefined || meant in variables) return;
  throw new UserError(
    `Bad setting: ${typed} is set, but the setting is ${meant}. ` +
      `If ${typed} is another program's, set ${meant} too: blank means the default.`,
  );
}

function hopsIn(text: string): number | undefined {
  return /^[1-9]\d*$/.test(text) ? Number(text) : undefined;
}

function isSubnet(text: string): boolean {
  return (
    NAMED_SUBNETS.includes(text) ||
    (/[.:]/.test(text) && (ipaddr.isValid(text) || ipaddr.isValidCIDR(text)))
  );
}

function isDkimKey(pem: string): boolean {
  try {
    const { asymmetricKeyType, asymmetricKeyDetails } = createPrivateKey(pem);
    return asymmetricKeyType === 'rsa' && (asymmetricKeyDetails?.modulusLength ?? 0) >= 1024;
  } catch {
    return false;
  }
}
