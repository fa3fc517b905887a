/** One connection, to either database. */
export interface Session {
  script(sql: string): Promise<unknown>;
  query(sql: string, values?: string[]): Promise<{ rows: Record<string, unknown>[] }>;
}

export interface Place {
  /** Where the database is, with no password. */
  readonly location: string;
  /** Where the session looks for tables. It may not exist yet. */
  readonly schema: string;
}

export type SessionWork<T> = (session: Session, place: Place) => Promise<T>;

/** A name, as SQL. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
