import { appliedMigrations } from '../migrations/history.js';
import type { Progress } from '../progress.js';
import { sqlName, type Session } from '../session.js';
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
const BYTES_AT_ONCE = 512 * 1024;
const SIZES_AT_ONCE = 10_000;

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
    const { rows } = await session.query(`SELECT count(*)::text FROM ${sqlName(name)}`);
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

/**
 * Values travel as text, which no driver parses, so JSON columns keep every byte. FETCH counts only
 * rows, so a second cursor runs ahead over the same rows and says how large they are.
 */
async function* rowsOf(session: Session, { name, columns }: TableHeader): AsyncGenerator<string[]> {
  const values = columns.map((column) => `${sqlName(column)}::text`).join(', ');
  await session.script(
    `SET LOCAL synchronize_seqscans = off;
     DECLARE sizes NO SCROLL CURSOR FOR
     SELECT octet_length(array_to_string(ARRAY[${values}]::text[], ',')) AS size FROM ${sqlName(name)};
     DECLARE lines NO SCROLL CURSOR FOR
     SELECT to_json(ARRAY[${values}]::text[])::text AS line FROM ${sqlName(name)}`,
  );
  for (;;) {
    const sizes = await session.query(`FETCH ${SIZES_AT_ONCE} FROM sizes`);
    if (sizes.rows.length === 0) break;
    for (const count of batchLengths(sizes.rows.map(({ size }) => size as number))) {
      const { rows } = await session.query(`FETCH ${count} FROM lines`);
      yield rows.map(({ line }) => line as string);
    }
  }
  await session.script('CLOSE sizes; CLOSE lines');
}

/** How many rows go in each batch. A batch ends with the row that fills it. */
function* batchLengths(sizes: readonly number[]): Generator<number> {
  let rows = 0;
  let bytes = 0;
  for (const size of sizes) {
    bytes += size;
    if (++rows < ROWS_AT_ONCE && bytes < BYTES_AT_ONCE) continue;
    yield rows;
    rows = bytes = 0;
  }
  if (rows > 0) yield rows;
}
