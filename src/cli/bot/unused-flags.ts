import type { Command } from 'commander';
import type { BotSpec } from '../../bots/arena/series.js';
import { UserError } from '../user-error.js';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** By flag: those of which it needs one, to have any effect. */
export type Needs = Readonly<Record<string, readonly string[]>>;

/** Whether a flag was typed, and is not a default or from the environment. */
export function isGiven(command: Command, flag: string): boolean {
  const option = command.options.find(({ long }) => long === flag);
  const source = option && command.getOptionValueSource(option.attributeName());
  return source === 'cli' || source === 'implied';
}

export function refuseUnusedFlags(command: Command, needs: Needs): void {
  for (const [flag, others] of Object.entries(needs)) {
    if (isGiven(command, flag) && !others.some((other) => isGiven(command, other))) {
      throw new UserError(`${flag} does nothing without ${EITHER.format(others)}.`);
    }
  }
}

export function refuseUnusedTimeout(command: Command, specs: readonly BotSpec[]): void {
  if (isGiven(command, '--timeout') && specs.every(({ kind }) => kind === 'builtIn')) {
    throw new UserError('--timeout does nothing for a built-in bot.');
  }
}

/** Not a refusal, as the command that first got the token must work when it is run again. */
export function warnOfUnusedFlags(command: Command, flags: readonly string[], source: string) {
  for (const flag of flags.filter((one) => isGiven(command, one))) {
    console.error(`Not using ${flag}, as the player is that of ${source}.`);
  }
}
