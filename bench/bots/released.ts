import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Registry from '../../src/bots/registry.js';
import type { Player } from './measure.js';

// The yardstick: `expert` as it was released, built from the repository's history.

const COMMIT = '1026094';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUILD = join(ROOT, 'node_modules', '.cache', `outcry-${COMMIT}`);

export async function releasedExpert(type: string): Promise<Player> {
  if (!existsSync(BUILD)) await build();
  const registry = pathToFileURL(join(BUILD, 'src', 'bots', 'registry.js'));
  const { botsOf } = (await import(registry.href)) as typeof Registry;
  return botsOf(type).expert;
}

/** Compiles to plain JavaScript, as tsx would slow the search by naming each closure it makes. */
async function build(): Promise<void> {
  if (spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `The released expert is built from commit ${COMMIT}, which git cannot find here. ` +
        'In a shallow clone, run `git fetch --unshallow`.',
    );
  }
  const { default: ts } = await import('typescript');
  const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ES2022 };
  const sources = git('ls-tree', '-r', '--name-only', COMMIT, 'src/bots', 'src/engine')
    .split('\n')
    .filter((path) => path.endsWith('.ts'));

  // Built aside and then renamed, so that a run beside this one never loads half a build.
  mkdirSync(dirname(BUILD), { recursive: true });
  const draft = mkdtempSync(`${BUILD}-`);
  try {
    writeFileSync(join(draft, 'package.json'), '{"type":"module"}');
    for (const source of sources) {
      const path = join(draft, source.replace(/\.ts$/, '.js'));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, ts.transpile(git('show', `${COMMIT}:${source}`), compilerOptions));
    }
    renameSync(draft, BUILD);
  } catch (error) {
    if (!existsSync(BUILD)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' });
}
