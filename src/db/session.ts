import type { DatabaseOptions } from './open.js';

/** One connection, to either database. */
export interface Session {
  script(sql: string): Promise<unknown>;
  query(sql: string, values?: string[]): Promise<{ rows: Record<string, unknown>[] }>;
}

export interface SessionOptions extends Pick<DatabaseOptions, 'url' | 'dataDir'> {
  /** Makes the embedded database if it is missing. */
  readonly create: boolean;
}

export interface Place {
  /** Where the database is, with no password. */
  readonly location: string;
  /** Where the session looks for tables. It may not exist yet. */
  readonly schema: string;
}

export type SessionWork<T> = (session: Session, place: Place) => Promise<T>;

/**
 * One connection to a database as it stands: nothing is migrated. If `work` fails, any transaction
 * that it left open is undone, and whatever was made for it is removed.
 */
export async function withSession<T>(
  { url, dataDir, create }: SessionOptions,
  work: SessionWork<T>,
): Promise<T> {
  return url === null
    ? (await import('./embedded/session.js')).withEmbeddedSession(dataDir, create, work)
    : (await import('./postgres/session.js')).withPostgresSession(url, work);
}

/** A name, as SQL. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
