import { HISTORY_TABLE } from '../migrations/history.js';
import type { Session } from '../session.js';

// Tables are read from Postgres's catalog, so a new table is backed up with no code here.

export interface Table {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: string }[];
  /** The tables that its foreign keys point at. */
  readonly parents: readonly string[];
}

/** Each after its parents. Left out: the migration history, extensions' tables, computed columns. */
export async function tablesOf(session: Session): Promise<Table[]> {
  const { rows } = await session.query(
    `SELECT json_build_object(
       'name', relname,
       'columns', ARRAY(
         SELECT json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
         FROM pg_attribute
         WHERE attrelid = class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
         ORDER BY attnum),
       'parents', ARRAY(
         SELECT parent.relname FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
         WHERE conrelid = class.oid ORDER BY 1)
     ) AS table
     FROM pg_class class JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND NOT relispartition
       AND relname <> $1 AND NOT EXISTS (
         SELECT FROM pg_depend
         WHERE classid = 'pg_class'::regclass AND objid = class.oid AND deptype = 'e')
     ORDER BY relname`,
    [HISTORY_TABLE],
  );
  return parentsFirst(rows.map((row) => row.table as Table));
}

/** The last value that each sequence gave, or null if it has given none. The pulse is not data. */
export async function sequencesOf(session: Session): Promise<Record<string, string | null>> {
  const { rows } = await session.query(
    `SELECT coalesce(json_object_agg(sequencename, last_value::text), '{}') AS sequences
     FROM pg_sequences WHERE schemaname = current_schema() AND sequencename <> 'pulse'`,
  );
  return rows[0]?.sequences as Record<string, string | null>;
}

function parentsFirst(tables: readonly Table[]): Table[] {
  const unplaced = new Map(tables.map((table) => [table.name, table]));
  function place(name: string): Table[] {
    const table = unplaced.get(name);
    unplaced.delete(name);
    return table ? [...table.parents.flatMap(place), table] : [];
  }
  return tables.flatMap(({ name }) => place(name));
}
