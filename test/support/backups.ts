import { fileURLToPath } from 'node:url';
import { backUp } from '../../src/db/backup/backup.js';
import { restore } from '../../src/db/backup/restore.js';
import { withSession } from '../../src/db/open.js';
import type { Session } from '../../src/db/session.js';
import type { TestDatabase } from './database.js';

type Env = TestDatabase['env'];

export const KEPT_BACKUPS = fileURLToPath(new URL('../fixtures/backups/', import.meta.url));

const optionsOf = (env: Env) => ({ url: env.DATABASE_URL ?? null, dataDir: env.DATA_DIR });

export function onDatabase<T>(env: Env, work: (session: Session) => Promise<T>) {
  return withSession({ ...optionsOf(env), create: false }, work);
}

export async function backupOf(session: Session) {
  let text = '';
  for await (const chunk of backUp(session, new Date(), () => {})) text += chunk;
  return text;
}

/** In pieces that end in the middle of lines. */
export async function* piecesOf(text: string) {
  for (let at = 0; at < text.length; at += 1000) yield text.slice(at, at + 1000);
}

export function restoreText(env: Env, text: string) {
  return restore(optionsOf(env), piecesOf(text), () => {});
}

/** Every table's rows, found and read without any of the backup's own code. */
export async function contentsOf(session: Session) {
  const { rows: tables } = await session.query(
    `SELECT table_name AS name FROM information_schema.tables
     WHERE table_schema = current_schema() AND table_name <> '_prisma_migrations'`,
  );
  const contents: Record<string, string[]> = {};
  for (const { name } of tables) {
    const { rows } = await session.query(`SELECT t::text AS row FROM ${name} t`);
    contents[name] = rows.map(({ row }) => row).sort();
  }
  return contents;
}
