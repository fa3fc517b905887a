// Installs, generates and builds, skipping whatever is up to date. It runs before anything is
// installed, so it is plain JavaScript on Node's own modules.
//
//   --rebuild      build even if nothing changed
//   --installed    npm has just installed the packages
//   --source-only  dist/ will not be used, so an old build will do
import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import '../src/cli/check-node.js';

const INSTALLED = 'node_modules/.outcry-installed';
const BUILT = 'node_modules/.outcry-built';
const GENERATED = join('src', 'db', 'generated');
const SIMULATOR = join('python', 'outcry', 'bundle', 'sim.cjs');
const BUILD_TOOLS = ['prisma', 'typescript-native', 'vite'];
/**
 * Output goes to stderr, as `npm pack` prints its result on stdout.
 * @type {['ignore', 2, 2]}
 */
const STDIO = ['ignore', 2, 2];

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

try {
  const packages = digestOf(['package-lock.json']);
  const sources = digestOf([
    'package-lock.json',
    'tsconfig.json',
    'tsconfig.build.json',
    'prisma',
    'scripts/sim.vite.config.ts',
    'src',
  ]);
  const isCurrent = () => isStamped(BUILT, sources) && ['dist', SIMULATOR].every(existsSync);
  const isBuilt = () =>
    existsSync(GENERATED) && (process.argv.includes('--source-only') || isCurrent());
  const mustBuild = process.argv.includes('--rebuild') || !isBuilt();
  // NODE_ENV=production makes npm leave these out, and `npm pack` prepares without installing.
  const hasTools = BUILD_TOOLS.every((tool) => existsSync(join('node_modules', tool)));

  if (hasTools && process.argv.includes('--installed')) writeFileSync(INSTALLED, packages);
  if (!isStamped(INSTALLED, packages) || (mustBuild && !hasTools)) {
    console.error('Installing…');
    install();
    writeFileSync(INSTALLED, packages);
  }
  if (mustBuild || !isBuilt()) {
    console.error('Building…');
    rmSync(BUILT, { force: true });
    build();
    writeFileSync(BUILT, sources);
  }
} catch (error) {
  console.error(`Set-up failed. ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

function install() {
  // No package here needs its install script, and Prisma's would try a download.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  // The npm that runs this script passes its own flags down.
  execSync(`npm ci ${flags} --no-global --no-dry-run`, { stdio: STDIO });
}

function build() {
  rmSync('dist', { recursive: true, force: true });
  run('scripts/generate.js');
  run('node_modules/typescript-native/bin/tsc', '--project', 'tsconfig.build.json');
  for (const what of [['src/web'], ['--config', 'scripts/sim.vite.config.ts']])
    run('node_modules/vite/bin/vite.js', 'build', ...what, '--logLevel', 'warn');
  chmodSync('dist/cli/main.js', 0o755);
}

/** @param {string[]} args */
function run(...args) {
  execFileSync(process.execPath, args, { stdio: STDIO });
}

/**
 * @param {string} stamp
 * @param {string} digest
 */
function isStamped(stamp, digest) {
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === digest;
}

/** @param {string[]} paths */
function digestOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (path === GENERATED || !existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
