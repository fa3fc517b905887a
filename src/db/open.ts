import type { Database } from './database.js';

export interface DatabaseOptions {
  /** Postgres. Without it, the embedded database in `dataDir`. */
  readonly url: string | null;
  readonly dataDir: string;
  /** Lifts the time limit on queries, for work on the whole database. */
  readonly patient?: boolean;
}

/** Opens the database and brings its schema up to date. Each driver is loaded only if it is used. */
export async function openDatabase({
  url,
  dataDir,
  patient = false,
}: DatabaseOptions): Promise<Database> {
  if (url === null) return (await import('./embedded/open.js')).openEmbedded(dataDir);
  return (await import('./postgres/open.js')).openPostgres(url, patient);
}
