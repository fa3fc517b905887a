import { createHash } from 'node:crypto';
import { z } from 'zod';

// A backup is lines of JSON, all in ASCII:
//
//   {"format":"outcry-backup","formatVersion":1,…}   the header
//   {"table":"players"}                              for each table, in the header's order…
//   ["0199…","north",null]                           …its rows, each value as Postgres writes it
//   {"sha256":"…"}                                   of the lines above, each ended by a line feed
//
// Backups are kept for good: every version of this format must stay readable.

export const BACKUP_FORMAT = 'outcry-backup';
export const BACKUP_FORMAT_VERSION = 1;

/** Fixes how values are written as text, whatever the database's defaults, and lifts the timeouts. */
export const BACKUP_SETTINGS = `
  SET LOCAL datestyle = 'ISO, YMD'; SET LOCAL intervalstyle = 'postgres'; SET LOCAL timezone = 'UTC';
  SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex'; SET LOCAL row_security = off;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  formatVersion: z.literal(BACKUP_FORMAT_VERSION),
  createdAt: z.iso.datetime(),
  migrations: z
    .array(z.object({ name: z.string().regex(/^[\w.-]+$/), checksum: z.string() }))
    .min(1),
  sequences: z.record(z.string(), z.string().nullable()),
  tables: z.array(
    z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().nonnegative() }),
  ),
});

export type BackupHeader = z.infer<typeof headerSchema>;
export type TableHeader = BackupHeader['tables'][number];

export function rowsIn({ tables }: BackupHeader): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0);
}

/** Why a backup cannot be made or restored, worded as one line for whoever runs the command. */
export class BackupFailure extends Error {}

export function damaged(how: string): BackupFailure {
  return new BackupFailure(`The backup is damaged: ${how}.`);
}

export function cutShort(): BackupFailure {
  return new BackupFailure('The backup is cut short: it was not written or copied to its end.');
}

/** Turns lines into the text of a backup. */
export class BackupWriter {
  private readonly hash = createHash('sha256');

  /** Pure ASCII survives any shell or editor that re-encodes it. */
  lines(lines: readonly string[]): string {
    const text = `${lines.join('\n')}\n`.replace(/[\u0080-\uffff]/g, escape);
    this.hash.update(text);
    return text;
  }

  trailer(): string {
    return `${JSON.stringify({ sha256: this.hash.digest('hex') })}\n`;
  }
}

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
