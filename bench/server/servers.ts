import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { cpuMsOf, memoryMbOf } from './meters.js';

/** A server in a process of its own. */
export interface Running {
  readonly url: string;
  readonly pid: number;
  cpuMs(): number;
  residentMb(): number;
  peakMb(): number;
  stop(): Promise<unknown>;
}

export const THIS_BUILD = pathOf('../..');

const children = new Set<ChildProcess>();
process.once('exit', () => children.forEach((child) => child.kill()));

/** As built in `folder`, with the default settings but for the limits, which one address would trip. */
export function startOutcry(
  databaseUrl: string,
  settings: Record<string, string> = {},
  folder = THIS_BUILD,
): Promise<Running> {
  const env = {
    DATABASE_URL: databaseUrl,
    PORT: '0',
    RATE_LIMIT: 'off',
    BACKUP_KEEP: '0',
    ...settings,
  };
  const profile = process.env.BENCH_PROFILE;
  const flags = profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [];
  return start([...flags, join(folder, 'dist/cli/main.js'), 'serve'], env);
}

export function startRival(file: string, databaseUrl = ''): Promise<Running> {
  return start(['--import', import.meta.resolve('tsx'), pathOf(file)], {
    DATABASE_URL: databaseUrl,
  });
}

async function start(args: string[], env: Record<string, string>): Promise<Running> {
  const child = spawn(process.execPath, args, {
    cwd: tmpdir(),
    env: { NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  children.add(child);

  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const found = /listening at (http:[^"\s]+)/.exec(line)?.[1];
      if (found) resolve(found);
      else if (line.includes('"error"')) console.error(line);
    });
    void exited.then(() => reject(new Error(`${args.join(' ')} did not start`)));
  });
  const { pid = NaN } = child;
  return {
    url,
    pid,
    cpuMs: () => cpuMsOf(pid),
    residentMb: () => memoryMbOf(pid, 'VmRSS'),
    peakMb: () => memoryMbOf(pid, 'VmHWM'),
    stop() {
      child.kill();
      return exited;
    },
  };
}

function pathOf(file: string): string {
  return fileURLToPath(new URL(file, import.meta.url));
}
