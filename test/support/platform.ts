import { spawnSync } from 'node:child_process';

/** There a signal to a child is always a kill, and a file has no Unix mode. */
export const IS_WINDOWS = process.platform === 'win32';

/** Run rather than looked for, as Windows and macOS ship a python3 that only offers to install one. */
export const HAS_PYTHON = spawnSync('python3', ['--version']).status === 0;

/** What the Python package needs. CI must not skip its tests. */
export const HAS_PYTHON_3_10 =
  Boolean(process.env.CI) ||
  spawnSync('python3', ['-c', 'import sys; sys.exit(sys.version_info < (3, 10))']).status === 0;
