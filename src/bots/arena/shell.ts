import { statSync } from 'node:fs';
import { resolve } from 'node:path';

const PLAIN_WORD = /^[\w./:=-]+$/;

export function forShell(word: string): string {
  return PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The shell command for a program. A file's path is quoted, so that a space does not split it. */
export function commandFor(program: string): string {
  if (PLAIN_WORD.test(program) || !isFile(program)) return program;
  return process.platform === 'win32' ? `"${resolve(program)}"` : forShell(resolve(program));
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
