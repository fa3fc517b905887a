import { Command } from 'commander';
import { Refusal } from '../base/refusal.js';
import { manifest } from '../common/manifest.js';
import { CannotOpen } from '../db/errors.js';
import { UserError } from './user-error.js';

const COMMANDS = new Map([
  ['serve', async () => (await import('./serve.js')).serveCommand],
  ['arena', async () => (await import('./arena.js')).arenaCommand],
  ['sim', async () => (await import('./sim.js')).simCommand],
  ['bot', async () => (await import('./bot/command.js')).botCommand],
  ['match', async () => (await import('./bot/match-command.js')).matchCommand],
  ['verify', async () => (await import('./verify.js')).verifyCommand],
  ['review', async () => (await import('./review.js')).reviewCommand],
  ['backup', async () => (await import('./backup.js')).backupCommand],
  ['restore', async () => (await import('./restore.js')).restoreCommand],
  ['rebuild', async () => (await import('./rebuild.js')).rebuildCommand],
]);

const { description, version } = manifest;
const program = new Command('outcry').description(description).version(version);
// Loading the others would only delay the command that is named.
const named = COMMANDS.get(process.argv[2] ?? '');
for (const load of named ? [named] : COMMANDS.values()) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError || error instanceof Refusal || error instanceof CannotOpen))
    throw error;
  console.error(`outcry: ${error.message}`);
  process.exitCode = 1;
}
