import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';

/** A small project, as each file's imports. Every one of them is type-only. */
const PROJECT = {
  'engine/a': ['./b'],
  'engine/b': ['./a'],
  'engine/io': ['node:fs'],
  'db/generated/client': [],
  'http/app': ['../modules/chat/index'],
  'cli/server': ['../modules/chat/index', '../modules/chat/logic'],
  'modules/chat/index': [],
  'modules/chat/logic': ['../../db/generated/client', '../games/index', '../games/logic'],
  'modules/chat/queries': ['../../db/generated/client', './logic'],
  'modules/games/index': [],
  'modules/games/logic': [],
  'modules/games/socket/session': ['../../chat/index'],
};

test('each import rule catches a breach, and lets the rest through', async () => {
  const cwd = join(inject('scratch'), 'imports');
  for (const [name, imports] of Object.entries(PROJECT)) {
    const file = join(cwd, 'src', `${name}.ts`);
    const lines = imports.map(
      (path, n) => `import type * as m${n} from '${path.replace(/^\..*/, '$&.js')}';\n`,
    );
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, lines.join(''));
  }

  const command = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const flags = ['--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const { stdout } = await promisify(execFile)(process.execPath, [command, ...flags, 'src'], {
    cwd,
  });

  const breaches = JSON.parse(stdout).summary.violations.map(({ rule, from, to }) =>
    `${rule.name}: ${from} > ${to}`.replace(/src\/|\.ts/g, ''),
  );
  expect(breaches.sort()).toEqual([
    'imports-of-http: http/app > modules/chat/index',
    'modules-through-index: cli/server > modules/chat/logic',
    'modules-through-index: modules/chat/logic > modules/games/logic',
    'no-cycles: engine/a > engine/b',
    'no-mutual-modules: modules/chat > modules/games',
    'no-mutual-modules: modules/games > modules/chat',
    'pure: engine/io > fs',
    'sql-only-in-queries: modules/chat/logic > db/generated/client',
  ]);
});
