import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Registry from '../../src/bots/registry.js';
import type { Player } from './measure.js';

// The yardsticks: `expert` as it was released, built from the repository's history.

export const RELEASES: readonly string[] = ['1026094', 'cb9fadb'];
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export async function releasedExpert(commit: string, type: string): Promise<Player> {
  const folder = join(ROOT, 'node_modules', '.cache', `outcry-${commit}`);
  if (!existsSync(folder)) await build(commit, folder);
  const registry = pathToFileURL(join(folder, 'src', 'bots', 'registry.js'));
  const { botsOf } = (await import(registry.href)) as typeof Registry;
  return botsOf(type).expert;
}

/** Compiles to plain JavaScript, as tsx would slow the search by naming each closure it makes. */
async function build(commit: string, folder: string): Promise<void> {
  if (spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `The released expert is built from commit ${commit}, which git cannot find here. ` +
        'In a shallow clone, run `git fetch --unshallow`.',
    );
  }
  const { default: ts } = await import('typescript');
  const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext };
  const sources = git('ls-tree', '-r', '--name-only', commit, 'src/bots', 'src/engine')
    .split('\n')
    .filter((path) => /\.(ts|json)$/.test(path));

  // Built aside and then renamed, so that a run beside this one never loads half a build.
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    writeFileSync(join(draft, 'package.json'), '{"type":"module"}');
    for (const source of sources) {
      const path = join(draft, source.replace(/\.ts$/, '.js'));
      mkdirSync(dirname(path), { recursive: true });
      const text = git('show', `${commit}:${source}`);
      writeFileSync(path, source.endsWith('.ts') ? ts.transpile(text, compilerOptions) : text);
    }
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' });
}
