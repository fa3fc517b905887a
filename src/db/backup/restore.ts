import { codeOf, messageOf } from '../errors.js';
import { UPTIME_TABLES } from '../heartbeat.js';
import {
  appliedMigrations,
  applyMigrations,
  lockMigrations,
  type Migration,
} from '../migrations/history.js';
import { knownMigrations } from '../migrations/migrate.js';
import { withSession, type SessionOptions } from '../open.js';
import type { Progress } from '../progress.js';
import { sqlName, type Session } from '../session.js';
import { sequencesOf, tablesOf, type Table } from './catalog.js';
import {
  BACKUP_SETTINGS,
  BackupFailure,
  damaged,
  rowsIn,
  type BackupHeader,
  type TableHeader,
} from './format.js';
import { BackupReader } from './reader.js';

/** A value that its column cannot hold, or a row that breaks a constraint. */
const BAD_ROW_SQL_STATE = /^2[23]/;

export interface Restored {
  readonly location: string;
  readonly rows: number;
  /** When the backup was made. */
  readonly createdAt: string;
  /** Tables and columns in the backup that no migration makes: someone else added them. */
  readonly leftOut: readonly string[];
}

/**
 * Builds the schema that the backup was made under, loads the rows, and migrates from there, all in
 * one transaction: whatever goes wrong, the database is left as it was.
 */
export async function restore(
  target: Omit<SessionOptions, 'create'>,
  text: AsyncIterable<string>,
  progress: Progress,
): Promise<Restored> {
  const reader = new BackupReader(text);
  const header = await reader.header();
  const known = await knownMigrations();
  const madeUnder = migrationsOf(header, known);

  return withSession({ ...target, create: true }, async (session, { location, schema }) => {
    await session.script(`BEGIN; ${BACKUP_SETTINGS}`);
    await lockMigrations(session, schema);
    await requireEmpty(session, location, madeUnder);
    await applyMigrations(session, madeUnder);
    const leftOut = await loadRows(session, header, reader, progress);
    await reader.end();
    await setSequences(session, header);
    await applyMigrations(session, known);
    // Without statistics, the first queries would be planned for empty tables.
    for (const { name } of await tablesOf(session))
      await session.script(`ANALYZE ${sqlName(name)}`);
    await session.script('COMMIT');
    return { location, rows: rowsIn(header), createdAt: header.createdAt, leftOut };
  });
}

function migrationsOf({ migrations }: BackupHeader, known: readonly Migration[]): Migration[] {
  return migrations.map(({ name, checksum }) => {
    const migration = known.find((candidate) => candidate.name === name);
    if (migration?.checksum === checksum) return migration;
    throw new BackupFailure(
      migration
        ? `The backup was made under another migration ${name} than this Outcry has.`
        : `The backup was made under migration ${name}, by a newer Outcry: upgrade, then restore it.`,
    );
  });
}

/** Empty tables and a heartbeat are allowed, as starting a server once creates them. */
async function requireEmpty(
  session: Session,
  location: string,
  madeUnder: readonly Migration[],
): Promise<void> {
  const refusal = (why: string) =>
    new BackupFailure(`The database at ${location} ${why}: restore into a new one.`);
  const tables = await tablesOf(session);
  const isUptime = ({ name }: Table) => UPTIME_TABLES.includes(name);
  async function requireNoRows(): Promise<void> {
    for (const { name } of tables.filter((table) => !isUptime(table))) {
      const { rows } = await session.query(`SELECT 1 FROM ${sqlName(name)} LIMIT 1`);
      if (rows.length > 0) throw refusal(`is not empty (it has rows in ${name})`);
    }
  }

  // Asked before locking too, so that a restore aimed at a live database never holds it up.
  await requireNoRows();
  for (const { name } of tables) await session.script(`LOCK ${sqlName(name)} IN EXCLUSIVE MODE`);
  await requireNoRows();

  const applied = await appliedMigrations(session);
  if (applied.length === 0 && tables[0])
    throw refusal(`has another program's table ${tables[0].name}`);
  if (applied.some(({ name }) => !madeUnder.some((migration) => migration.name === name))) {
    throw refusal('has newer tables than the backup');
  }
  for (const { name } of tables.filter(isUptime))
    await session.script(`DELETE FROM ${sqlName(name)}`);
}

/** Returns the backup's tables and columns that the schema lacks, which are skipped. */
async function loadRows(
  session: Session,
  header: BackupHeader,
  reader: BackupReader,
  progress: Progress,
): Promise<string[]> {
  const unfilled = new Map((await tablesOf(session)).map((table) => [table.name, table]));
  const leftOut: string[] = [];
  const total = rowsIn(header);
  let done = 0;
  progress(done, total);

  for (const stored of header.tables) {
    const table = unfilled.get(stored.name);
    unfilled.delete(stored.name);
    leftOut.push(...unknownIn(stored, table));
    const insert = table && insertSql(table, stored);
    // What a trigger would write is in the backup already.
    if (table) await session.script(`ALTER TABLE ${sqlName(table.name)} DISABLE TRIGGER USER`);
    for await (const rows of reader.rowsOf(stored)) {
      if (insert) await insertRows(session, insert, stored.name, rows);
      progress((done += rows.length), total);
    }
    if (table) await session.script(`ALTER TABLE ${sqlName(table.name)} ENABLE TRIGGER USER`);
  }
  const [missing] = unfilled.keys();
  if (missing !== undefined) throw damaged(`it has no table ${missing}`);
  return leftOut;
}

function unknownIn(stored: TableHeader, table: Table | undefined): string[] {
  if (!table) return [stored.name];
  return stored.columns
    .filter((column) => !table.columns.some(({ name }) => name === column))
    .map((column) => `${stored.name}.${column}`);
}

/** Names and types come from the catalog: nothing in the file ever becomes SQL. */
function insertSql(table: Table, stored: TableHeader): string {
  const values = table.columns.map(({ name, type }) => {
    const place = stored.columns.indexOf(name);
    if (place < 0) throw damaged(`it has no column ${table.name}.${name}`);
    return `(line ->> ${place})::${type}`;
  });
  return `INSERT INTO ${sqlName(table.name)} (${table.columns.map(({ name }) => sqlName(name)).join(', ')})
    OVERRIDING SYSTEM VALUE
    SELECT ${values.join(', ')} FROM jsonb_array_elements($1::text::jsonb) AS line`;
}

async function insertRows(
  session: Session,
  insert: string,
  table: string,
  rows: readonly string[],
): Promise<void> {
  try {
    await session.query(insert, [`[${rows.join(',')}]`]);
  } catch (error) {
    const badRow = BAD_ROW_SQL_STATE.test(codeOf(error));
    throw badRow ? damaged(`a row of ${table} is refused (${messageOf(error)})`) : error;
  }
}

async function setSequences(session: Session, { sequences }: BackupHeader): Promise<void> {
  for (const name of Object.keys(await sequencesOf(session))) {
    const value = sequences[name];
    if (value)
      await session.query('SELECT setval($1::text, $2::text::bigint)', [sqlName(name), value]);
  }
}
