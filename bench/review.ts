import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { countUpTo, typeOption } from '../src/cli/flags.js';
import { PLAYER_NAMES, playersNamed } from './bots/players.js';
import { tablesWith, TOURNAMENT_RULES } from './bots/series.js';
import { branching } from './review/branching.js';
import { calibration } from './review/calibration.js';
import { gamesAt, type Settings } from './review/games.js';
import { stability } from './review/stability.js';

// Whether a review's figures are true. The results are in docs/contribute/tuning.md.

const CHECKS = { calibration, branching, stability };

interface Flags extends Settings {
  readonly type: string;
  readonly seats?: number;
  readonly tournamentRules?: true;
}

const command: Command = new Command('review')
  .addArgument(new Argument('<check>').choices(Object.keys(CHECKS)))
  .addArgument(
    new Argument(
      '<players...>',
      'each seat is drawn from these; repeat a name to favour it',
    ).choices(PLAYER_NAMES),
  )
  .addOption(typeOption('the game').makeOptionMandatory())
  .option('--seats <n>', 'only this many seats', countUpTo(100))
  .option('--tournament-rules', "play High Bid's")
  .option('--games <n>', 'at each number of seats', countUpTo(1e6), 100)
  .option('--seed <text>', 'tune on any other seed, and keep this one for measuring', 'review')
  .addOption(shareOption('--budget <share>', "of the review's usual search", 1))
  .addOption(shareOption('--play-budget <share>', "of expert's usual search, as a player", 1))
  .option('--playouts <n>', 'branching: of each move', countUpTo(1e4), 4)
  .action(run);
await command.parseAsync();

async function run(check: keyof typeof CHECKS, names: string[], flags: Flags): Promise<void> {
  const options = flags.tournamentRules ? TOURNAMENT_RULES : {};
  const tables = tablesWith(flags).map((table) => ({ ...table, options }));
  const entrants = await playersNamed(names, flags.type);
  if (tables.length === 0 || entrants.length === 0)
    command.error('error: no table has that game, seats and players');
  CHECKS[check](gamesAt(tables, entrants, flags), flags);
}

function shareOption(flag: string, description: string, usual: number): Option {
  return new Option(flag, description).default(usual).argParser((text) => {
    if (Number(text) > 0 && Number(text) <= 100) return Number(text);
    throw new InvalidArgumentError('Give a number above 0, up to 100.');
  });
}
