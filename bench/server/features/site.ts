import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Draws } from '../../../src/engine/chance.js';
import type { Api, User } from './api.js';
import type { Club } from './club.js';
import type { Receivers } from './receivers.js';

export const DATABASES = ['Postgres', 'Embedded'] as const;
/** This build with each size of club, and the last release with the larger. */
export const COLUMNS = ['usual', 'tenfold', 'released'] as const;

/** A build's server, with a club of one size in one kind of database. */
export interface Site {
  readonly database: (typeof DATABASES)[number];
  readonly column: (typeof COLUMNS)[number];
  readonly build: string;
  /** For files of its own. */
  readonly folder: string;
  readonly club: Club;
  readonly api: Api;
  readonly member: User;
  readonly admin: User;
  readonly receivers: Receivers;
}

/** One sample's turn at a site. Every site gets the same `draws` for it. */
export interface Visit extends Site {
  readonly draws: Draws;
  /** Another item for each sample, so that it is not in the server's cache yet. */
  readonly pick: (ids: readonly string[]) => string;
}

/** Some steps that a user takes, which time one or more rows. */
export type Flow = (visit: Visit) => Promise<unknown>;

/** One of the interfaces. */
export interface Part {
  readonly flows: readonly Flow[];
  /** Those that read nothing of a club, and so run once for each build. */
  readonly clubless?: readonly Flow[];
  /** All that must have a row. */
  readonly subjects: readonly string[];
  close?(): Promise<void>;
}

/** Resolves to what the program printed. It sees only these settings, and no `.env`. */
export async function run(
  [program = '', ...args]: readonly string[],
  settings: Record<string, string> = {},
  input = '',
): Promise<string> {
  const env = { PATH: process.env.PATH, ...settings };
  const options = { cwd: tmpdir(), env, maxBuffer: Infinity, timeout: 300_000 };
  const running = promisify(execFile)(program, args, options);
  running.child.stdin?.end(input);
  return (await running).stdout;
}

export function outcry(build: string, ...args: string[]): string[] {
  return [process.execPath, join(build, 'dist/cli/main.js'), ...args];
}
