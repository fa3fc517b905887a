import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cachedBuild, git } from '../cached-build.js';

export const RELEASE = 'cb9fadb';
const run = promisify(execFile);

/** The folder of the last release, installed and built from the repository's history. */
export function releasedBuild(): Promise<string> {
  return cachedBuild('outcry-server', RELEASE, async (folder) => {
    console.error(`Building ${RELEASE}, which is needed only once`);
    // The cache is under node_modules, where TypeScript cannot compile it.
    const cwd = await mkdtemp(join(tmpdir(), 'outcry-release-'));
    try {
      git('archive', `--output=${cwd}/source.tar`, RELEASE);
      await run('tar', ['-xf', 'source.tar'], { cwd });
      await run(process.execPath, ['scripts/setup.js'], { cwd });
      await run('mv', ['--no-target-directory', cwd, folder]);
    } finally {
      await rm(cwd, { recursive: true, force: true });
    }
  });
}
