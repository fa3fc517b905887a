import { randomUUID } from 'node:crypto';
import type { Report } from '../progress.js';
import { sqlName, type Session } from '../session.js';

// Prisma's own lock and table, so `prisma migrate deploy` agrees about what is applied. Its schema
// engine is a download that closed networks refuse, so the server does not depend on it.
const PRISMA_LOCK = 72707369;
export const HISTORY_TABLE = '_prisma_migrations';
const CREATE_HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS ${HISTORY_TABLE} (
  "id" VARCHAR(36) PRIMARY KEY,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

export type AppliedMigration = Pick<Migration, 'name' | 'checksum'>;

/**
 * Keeps out any other migrator of `schema` until the transaction ends, and creates it if need be.
 * Prisma's lock spans every schema, so a restore goes without: it would keep live nodes from starting.
 */
export async function lockMigrations(
  session: Session,
  schema: string,
  { withPrismaLock = false } = {},
): Promise<void> {
  await session.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK}, hashtext($1))`, [schema]);
  if (withPrismaLock) await session.script(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
  // IF NOT EXISTS would ask for the right to create one even where it exists.
  const missing = await session.query('SELECT WHERE to_regnamespace($1) IS NULL', [
    sqlName(schema),
  ]);
  if (missing.rows.length > 0) await session.script(`CREATE SCHEMA ${sqlName(schema)}`);
  await session.script(CREATE_HISTORY_TABLE);
}

/** Oldest first. */
export async function appliedMigrations(session: Session): Promise<AppliedMigration[]> {
  const table = await session.query('SELECT 1 WHERE to_regclass($1) IS NOT NULL', [HISTORY_TABLE]);
  if (table.rows.length === 0) return [];
  const { rows } = await session.query(
    `SELECT migration_name AS name, checksum FROM ${HISTORY_TABLE}
     WHERE finished_at IS NOT NULL ORDER BY migration_name COLLATE "C"`,
  );
  return rows as AppliedMigration[];
}

/** Throws if the database has a migration that is not among `known`. */
export async function pendingMigrations(
  session: Session,
  known: readonly Migration[],
): Promise<Migration[]> {
  const applied = await appliedMigrations(session);
  for (const { name, checksum } of applied) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration)
      throw new Error(`it has migration ${name}, from a newer Outcry or another program`);
    if (migration.checksum !== checksum)
      throw new Error(`migration ${name} has changed since it ran`);
  }
  return known.filter(({ name }) => !applied.some((migration) => migration.name === name));
}

/** Applies those of `known` that are pending, in a transaction that has called `lockMigrations`. */
export async function applyMigrations(
  session: Session,
  known: readonly Migration[],
  report?: Report,
): Promise<void> {
  for (const { name, sql, checksum } of await pendingMigrations(session, known)) {
    report?.(`Running migration ${name}`);
    await session.script(sql);
    await session.query(
      `INSERT INTO ${HISTORY_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}
