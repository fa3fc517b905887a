import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { Api } from './api.js';
import { V8_FLAGS } from './v8-flags.js';

/** The built command, or with OUTCRY_FROM_SOURCE set the source, which needs no build but is slower. */
const COMMAND = process.env.OUTCRY_FROM_SOURCE
  ? [
      '--import',
      import.meta.resolve('tsx'),
      fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url)),
    ]
  : [fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url))];

export const TEST_SETTINGS = { PORT: '0', RATE_LIMIT: 'off', BACKUP_KEEP: '0' };

/** The settings by which a Python program finds the package, and the package finds the command. */
export const PYTHON_ENV = {
  PYTHONPATH: fileURLToPath(new URL('../../python', import.meta.url)),
  OUTCRY_COMMAND: [process.execPath, ...COMMAND].map((word) => `"${word}"`).join(' '),
};

/** `outcry` in a process of its own, with only the settings given. */
export function spawnOutcry(args: string[], env: Record<string, string> = {}, cwd = tmpdir()) {
  const child = spawn(process.execPath, [...V8_FLAGS, ...COMMAND, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (bytes) => (output.stdout += bytes));
  child.stderr.on('data', (bytes) => (output.stderr += bytes));
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, exited };
}

export function runOutcry(args: string[], env?: Record<string, string>, cwd?: string) {
  return spawnOutcry(args, env, cwd).exited;
}

/** Any program, with only the settings given, until the test ends. `output` has both its streams. */
export function runProgram([program, ...args]: string[], env: object, cwd: string) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return Object.assign(
    once(child, 'close').then(([code]) => ({ code, output })),
    { child },
  );
}

/** `outcry serve`, once it is listening. */
export async function spawnServer(env: Record<string, string>, cwd?: string) {
  const { child, output, exited } = spawnOutcry(['serve'], { ...TEST_SETTINGS, ...env }, cwd);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', function findUrl() {
      const found = /listening at (http:[^"\s]+)/.exec(output.stdout)?.[1];
      if (!found) return;
      child.stdout.off('data', findUrl);
      resolve(found);
    });
    void exited.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return {
    url,
    output,
    exited,
    api: new Api(url),
    kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}
