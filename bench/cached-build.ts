import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The folder that holds something built from a past commit. `build` fills it the first time. */
export async function cachedBuild(
  name: string,
  commit: string,
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = join(ROOT, 'node_modules', '.cache', `${name}-${commit}`);
  if (existsSync(folder)) return folder;
  if (spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `The release is built from commit ${commit}, which git cannot find here. ` +
        'In a shallow clone, run `git fetch --unshallow`.',
    );
  }

  // Built aside and then renamed, so that a run beside this one never loads half a build.
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    await build(draft);
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

export function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' });
}
