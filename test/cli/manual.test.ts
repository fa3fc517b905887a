import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { NAMES } from '../../src/cli/settings.js';
import { scratchFolder } from '../support/database.js';
import { IS_WINDOWS } from '../support/platform.js';

const codeIn = (page) =>
  [...readFileSync(`docs/${page}`, 'utf8').matchAll(/```sh\n([^]*?)```/g)].map(([, code]) => code);

test.skipIf(IS_WINDOWS)('the Docker backup fails aloud, and keeps the last good one', async () => {
  const [folder, programs] = [await scratchFolder(), await scratchFolder()];
  const script = codeIn('host/README.md').find((code) => code.includes('outcry backup'));
  function runWith(docker) {
    writeFileSync(join(programs, 'docker'), `#!/bin/sh\n${docker}`, { mode: 0o755 });
    const env = { PATH: `${programs}:${process.env.PATH}` };
    return spawnSync('sh', ['-c', script], { cwd: folder, env }).status;
  }

  expect(runWith('echo whole')).toBe(0);
  expect(runWith('echo half; exit 1')).toBe(1);

  const [name, ...others] = readdirSync(folder);
  expect(others).toEqual([]);
  expect(gunzipSync(readFileSync(join(folder, name))).toString()).toBe('whole\n');
  expect(statSync(join(folder, name)).mode & 0o777).toBe(0o600);
});

const HAS_GIT = spawnSync('git', ['--version']).status === 0;

test.runIf(HAS_GIT)('git ignores the secrets that the manual has people write', async () => {
  const cwd = await scratchFolder();
  copyFileSync('.gitignore', join(cwd, '.gitignore'));
  spawnSync('git', ['init'], { cwd });
  const code = readdirSync('docs', { recursive: true })
    .filter((page) => page.endsWith('.md'))
    .flatMap(codeIn);
  const written = /(?:backup|-out|--token-file|>>) (\w*\.[\w.]+)/g;
  const secrets = [...new Set([...code.join('\n').matchAll(written)].map(([, name]) => name))];
  expect(secrets).toEqual(expect.arrayContaining(['outcry.jsonl.gz', 'dkim.pem', '.env']));

  const kept = 'test/fixtures/backups/next.jsonl.gz';
  const { stdout } = spawnSync('git', ['check-ignore', ...secrets, kept], { cwd });

  expect(String(stdout).trim().split('\n')).toEqual(secrets);
});

test('.env.example, which the manual gives as the reference, has every setting', () => {
  const listed = readFileSync('.env.example', 'utf8').match(/(?<=^# )[A-Z_]+(?==)/gm);
  expect(listed.toSorted()).toEqual([...NAMES, 'POSTGRES_PASSWORD'].toSorted());
});
