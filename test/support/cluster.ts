import { execFile, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sql } from './sql.js';

// The benchmark uses this too, so it is typed and does without vitest.

const DEBIAN = '/usr/lib/postgresql';
const START_LIMIT_MS = 60_000;

const outputOf = (program: string, ...args: string[]) =>
  spawnSync(program, args, { encoding: 'utf8' }).stdout?.trim();

/** The folder of Postgres's server programs, if they are installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => +b - +a) : [];
  return [outputOf('pg_config', '--bindir'), ...versions.map((v) => join(DEBIAN, v, 'bin'))].find(
    (folder) => folder && existsSync(join(folder, 'initdb')),
  );
}

/** Postgres refuses to run as root. */
export function owner(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  return { uid: +outputOf('id', '-u', 'postgres'), gid: +outputOf('id', '-g', 'postgres') };
}

/** A Postgres of one run's own. It listens on a socket in its folder, so no port can clash. */
export class Cluster {
  readonly url: string;
  private server?: ChildProcess;
  private exited?: Promise<unknown>;

  private constructor(
    private readonly programs: string,
    readonly folder: string,
    private readonly port: number,
  ) {
    this.url = `postgresql://postgres@localhost:${port}/postgres?host=${encodeURIComponent(folder)}`;
  }

  static async create(programs: string, port = 5432) {
    const folder = await mkdtemp(join(tmpdir(), 'outcry-postgres-'));
    const { uid, gid } = owner();
    if (uid && gid) await chown(folder, uid, gid);
    await promisify(execFile)(
      join(programs, 'initdb'),
      ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
      { cwd: folder, uid, gid },
    );
    return new Cluster(programs, folder, port);
  }

  get pid() {
    return this.server?.pid ?? NaN;
  }

  /** `settings` are such as `ssl=on`. */
  async start(...settings: string[]) {
    this.server = spawn(
      join(this.programs, 'postgres'),
      ['-D', 'data', '-k', this.folder, '-p', `${this.port}`, '-c', 'listen_addresses='].concat(
        settings.flatMap((setting) => ['-c', setting]),
      ),
      { cwd: this.folder, stdio: 'ignore', ...owner() },
    );
    this.exited = once(this.server, 'exit');
    for (const giveUp = Date.now() + START_LIMIT_MS; ; await sleep(50)) {
      try {
        return await this.sql('SELECT 1');
      } catch (error) {
        if (Date.now() > giveUp) throw error;
      }
    }
  }

  /** A crash skips the checkpoint, so the next start has to recover from the write-ahead log. */
  async stop(how: 'shutdown' | 'crash') {
    this.server?.kill(how === 'crash' ? 'SIGQUIT' : 'SIGINT');
    await this.exited;
  }

  sql(text: string, values?: unknown[]) {
    return sql(this.url, text, values);
  }

  async destroy() {
    await this.stop('crash');
    await rm(this.folder, { recursive: true });
  }
}
