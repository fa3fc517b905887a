import { open } from 'node:fs/promises';
import { messageOf } from '../db/errors.js';
import { UserError } from './user-error.js';

/** A file of JSON lines that the arena writes. */
export interface ArenaFile {
  append(lines: readonly string[]): Promise<void>;
  close(): Promise<void>;
}

/** `flag` is the one that named it. */
export async function openArenaFile(
  flag: string,
  path: string | undefined,
): Promise<ArenaFile | null> {
  if (path === undefined) return null;
  const cannotWrite = (error: unknown) => {
    throw new UserError(`${flag} cannot write to ${path}. ${messageOf(error)}`);
  };
  const file = await open(path, 'a').catch(cannotWrite);
  // An empty file, or a pipe such as /dev/stdout, has nothing to lose.
  const stats = await file.stat();
  if (stats.isFile() && stats.size > 0) {
    await file.close();
    throw new UserError(`${path} exists already, and ${flag} never overwrites: give another name.`);
  }
  return {
    append: (lines) =>
      file.appendFile(lines.map((line) => `${line}\n`).join('')).catch(cannotWrite),
    close: () => file.close(),
  };
}
