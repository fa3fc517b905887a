import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import type { Server } from './server.js';
import { UserError } from './user-error.js';

export const serveCommand = new Command('serve')
  .description('Run the server. Settings come from the environment and .env.')
  .action(serve);

async function serve(): Promise<void> {
  // Loaded late, so that the commands that need no server start quickly.
  const { loadSettings } = await import('./settings.js');
  const settings = loadSettings();
  if (settings.SMTP_URL && settings.NOTICES && !settings.PUBLIC_URL) {
    throw new UserError(
      'Bad setting: SMTP_URL needs PUBLIC_URL, the address at which players reach the server, for the links in mail.',
    );
  }
  tuneV8({ embedded: settings.DATABASE_URL === undefined });
  const { createLogger } = await import('./logger.js');
  const { startServer } = await import('./server.js');

  const log = createLogger(settings.LOG_LEVEL);
  // The handlers stay, as npm passes on a Ctrl-C that the terminal has already sent.
  const signalled = new Promise<NodeJS.Signals>((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });
  const server = await Promise.race([startServer(settings, log), signalled]);
  // No request has been taken yet, and a migration is all or nothing.
  if (typeof server === 'string') process.exit(0);

  const { embedded, location } = server.context.database;
  if (embedded) log.info(`Using the embedded database in ${location}`);
  const hasRemotePlayers =
    Boolean(settings.TRUST_PROXY) || ['0.0.0.0', '::'].includes(settings.HOST);
  if (hasRemotePlayers && !settings.PUBLIC_URL) {
    log.warn(
      `Links in notices lead to ${server.url}, which other machines cannot open. Set PUBLIC_URL.`,
    );
  }
  if (settings.SIGN_UP === 'invite' && settings.ADMIN_KEY === undefined) warnIfNoAdmin(server);

  log.info({ signal: await signalled }, 'Draining');
  await server.close();
  // A connection to a database that has gone silent would keep the process alive.
  process.exit(0);
}

function tuneV8({ embedded }: { embedded: boolean }): void {
  // On a large machine V8 lets the heap reach four times what is live, and an idle node keeps it.
  setFlagsFromString('--heap-growing-percent=70');
  // A move's objects live until its commit, so V8 takes them for lasting ones, which cost more to free.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Optimising PGlite's WebAssembly takes much memory, and gains a move little.
  if (embedded) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
}

function warnIfNoAdmin({ context: { background, log }, modules }: Server): void {
  background.runUntilAvailable('count admins', async () => {
    if ((await modules.accounts.forAdmins.members.count()).admins > 0) return;
    log.warn('Nobody can sign up: SIGN_UP is invite, and there is no admin. Set ADMIN_KEY.');
  });
}
