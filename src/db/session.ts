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
  /** The moment that the session shows, if nothing else can change it. */
  readonly asOf?: Date;
}

/** How to open the embedded database. */
export interface SessionMode {
  /** Makes it if it is missing. */
  readonly create: boolean;
  /** For work that only reads: gives a copy if it is open or another user's. The signal stops the copying. */
  readonly copyIfInUse?: { readonly signal: AbortSignal };
}

export type SessionWork<T> = (session: Session, place: Place) => Promise<T>;

/** Quotes the name of a schema, table or column. */
export function sqlName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
