import { Argument, Command, Option } from 'commander';
import { countUpTo, typeOption } from '../src/cli/flags.js';
import { measure } from './bots/measure.js';
import { PLAYER_NAMES, playersNamed } from './bots/players.js';
import { printStrength, printStrengthHeadings } from './bots/report.js';
import { tablesWith } from './bots/series.js';

// How often one bot wins among copies of another. The figures are in docs/bots/built-in.md.

interface Flags {
  readonly hero: string;
  readonly type?: string;
  readonly seats?: number;
  readonly games: number;
  readonly seed: string;
}

const command: Command = new Command('strength')
  .addArgument(new Argument('<among...>', 'who fills the other seats').choices(PLAYER_NAMES))
  .addOption(
    new Option('--hero <name>', 'who takes each seat in turn')
      .choices(PLAYER_NAMES)
      .default('expert'),
  )
  .addOption(typeOption('only this game'))
  .option('--seats <n>', 'only this many seats', countUpTo(100))
  .option('--games <n>', 'for each row, rounded up to whole deals', countUpTo(1e6), 400)
  .option('--seed <text>', 'tune on any other seed, and keep this one for measuring', 'strength')
  .action(run);
await command.parseAsync();

async function run(among: readonly string[], flags: Flags): Promise<void> {
  const rows = [];
  for (const table of tablesWith(flags)) {
    for (const hero of await playersNamed([flags.hero], table.type)) {
      for (const others of await playersNamed(among, table.type))
        rows.push({ table, hero, others });
    }
  }
  if (rows.length === 0) command.error('error: no table has that game, seats and players');

  printStrengthHeadings();
  for (const { table, hero, others } of rows) {
    const strength = measure(hero.player, others.player, table, flags.games, flags.seed);
    printStrength(table, hero.name, others.name, strength);
  }
}
