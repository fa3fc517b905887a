import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Registry from '../../src/bots/registry.js';
import { cachedBuild, git } from '../cached-build.js';
import type { Player } from './measure.js';

// The yardsticks: `expert` as it was released, built from the repository's history.

export const RELEASES: readonly string[] = ['1026094', 'cb9fadb'];

export async function releasedExpert(commit: string, type: string): Promise<Player> {
  const folder = await cachedBuild('outcry', commit, (draft) => build(commit, draft));
  const registry = pathToFileURL(join(folder, 'src', 'bots', 'registry.js'));
  const { botsOf } = (await import(registry.href)) as typeof Registry;
  return botsOf(type).expert;
}

/** Compiles to plain JavaScript, as tsx would slow the search by naming each closure it makes. */
async function build(commit: string, folder: string): Promise<void> {
  const { default: ts } = await import('typescript');
  const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext };
  const sources = git('ls-tree', '-r', '--name-only', commit, 'src/bots', 'src/engine')
    .split('\n')
    .filter((path) => /\.(ts|json)$/.test(path));

  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  for (const source of sources) {
    const path = join(folder, source.replace(/\.ts$/, '.js'));
    mkdirSync(dirname(path), { recursive: true });
    const text = git('show', `${commit}:${source}`);
    writeFileSync(path, source.endsWith('.ts') ? ts.transpile(text, compilerOptions) : text);
  }
}
