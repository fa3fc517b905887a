import type { Database } from './database.js';
import type { BackupFolder } from './embedded/backup-folder.js';
import type { Report } from './progress.js';
import type { SessionMode, SessionWork } from './session.js';

export interface DatabaseOptions {
  /** Postgres. Without it, the embedded database in `dataDir`. */
  readonly url: string | null;
  readonly dataDir: string;
  /** Lifts the time limit on queries, for work on the whole database. */
  readonly noTimeLimits?: boolean;
  /** Where the embedded database is backed up before a migration. */
  readonly backups?: BackupFolder;
  readonly report?: Report;
}

export type SessionOptions = Pick<DatabaseOptions, 'url' | 'dataDir'> & SessionMode;

/** Opens the database and brings its schema up to date. Each driver is loaded only if it is used. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { url, dataDir, noTimeLimits = false, backups, report } = options;
  return url === null
    ? (await import('./embedded/open.js')).openEmbedded(dataDir, backups, report)
    : (await import('./postgres/open.js')).openPostgres(url, noTimeLimits, report);
}

/**
 * Runs `work` on one connection, without migrating first. If it fails, its open transaction is
 * rolled back, and an embedded database that was created for it is removed.
 */
export async function withSession<T>(
  { url, dataDir, ...mode }: SessionOptions,
  work: SessionWork<T>,
): Promise<T> {
  return url === null
    ? (await import('./embedded/session.js')).withEmbeddedSession(dataDir, mode, work)
    : new (await import('./postgres/target.js')).Target(url).withSession(work);
}
