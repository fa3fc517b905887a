import { appliedMigrations } from '../migrations/history.js';
import type { Progress } from '../progress.js';
import { quoted, type Session } from '../session.js';
import { sequencesOf, tablesOf } from './catalog.js';
import {
  BACKUP_FORMAT,
  BACKUP_FORMAT_VERSION,
  BACKUP_SETTINGS,
  BackupFailure,
  BackupWriter,
  rowsIn,
  type BackupHeader,
  type TableHeader,
} from './format.js';

const ROWS_AT_ONCE = 1000;

/** The text of a backup of one moment of the database, which may be in use meanwhile. */
export async function* backUp(
  session: Session,
  now: Date,
  progress: Progress,
): AsyncGenerator<string> {
  await session.script(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${BACKUP_SETTINGS}`);
  const header = await describe(session, now);
  const writer = new BackupWriter();
  const total = rowsIn(header);
  let done = 0;
  progress(done, total);

  yield writer.lines([JSON.stringify(header)]);
  for (const table of header.tables) {
    yield writer.lines([JSON.stringify({ table: table.name })]);
    for await (const rows of rowsOf(session, table)) {
      yield writer.lines(rows);
      progress((done += rows.length), total);
    }
  }
  await session.script('COMMIT');
  yield writer.trailer();
}

async function describe(session: Session, now: Date): Promise<BackupHeader> {
  const migrations = await appliedMigrations(session);
  if (migrations.length === 0) {
    throw new BackupFailure('Outcry has never run on this database: set it as the server has it.');
  }
  const tables: TableHeader[] = [];
  // Counting also locks each table against a migration, until the backup is done.
  for (const { name, columns } of await tablesOf(session)) {
    const { rows } = await session.query(`SELECT count(*)::text FROM ${quoted(name)}`);
    tables.push({ name, columns: columns.map(({ name }) => name), rows: Number(rows[0]?.count) });
  }
  return {
    format: BACKUP_FORMAT,
    formatVersion: BACKUP_FORMAT_VERSION,
    createdAt: now.toISOString(),
    migrations,
    sequences: await sequencesOf(session),
    tables,
  };
}

/** Values travel as text, which no driver parses, so JSON columns keep every byte. */
async function* rowsOf(session: Session, { name, columns }: TableHeader): AsyncGenerator<string[]> {
  const values = columns.map((column) => `${quoted(column)}::text`).join(', ');
  await session.script(
    `DECLARE backup NO SCROLL CURSOR FOR
     SELECT to_json(ARRAY[${values}]::text[])::text AS line FROM ${quoted(name)}`,
  );
  for (;;) {
    const { rows } = await session.query(`FETCH ${ROWS_AT_ONCE} FROM backup`);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line as string);
  }
  await session.script('CLOSE backup');
}
