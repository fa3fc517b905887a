import { Command } from 'commander';
import { Refusal } from '../base/refusal.js';
import { manifest } from '../common/manifest.js';
import { CannotOpen } from '../db/errors.js';
import { arenaCommand } from './arena.js';
import { backupCommand } from './backup.js';
import { botCommand } from './bot/command.js';
import { matchCommand } from './bot/match-command.js';
import { rebuildCommand } from './rebuild.js';
import { restoreCommand } from './restore.js';
import { reviewCommand } from './review.js';
import { serveCommand } from './serve.js';
import { simCommand } from './sim.js';
import { UserError } from './user-error.js';
import { verifyCommand } from './verify.js';

const { description, version } = manifest;
const program = new Command('outcry').description(description).version(version);
for (const command of [
  serveCommand,
  arenaCommand,
  simCommand,
  botCommand,
  matchCommand,
  verifyCommand,
  reviewCommand,
  backupCommand,
  restoreCommand,
  rebuildCommand,
])
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError || error instanceof Refusal || error instanceof CannotOpen))
    throw error;
  console.error(`outcry: ${error.message}`);
  process.exitCode = 1;
}
