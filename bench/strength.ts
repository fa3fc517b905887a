import { Argument, Command } from 'commander';
import { builtIn, type ArenaBot } from '../src/bots/arena/arena-bot.js';
import { RIVALS } from './bots/rivals.js';
import { describeRate, oneAmong, printHeadings, printRow, TABLES } from './bots/series.js';

// How often one built-in bot wins among copies of another. The figures are in docs/arena.md.

interface Benchmark {
  readonly games: number;
  pairings(type: string): (readonly [hero: ArenaBot, others: ArenaBot])[];
}

const random = builtIn('random');
const steady = builtIn('steady');
const expert = builtIn('expert');
const amongRivals = (hero: ArenaBot) => (type: string) =>
  (RIVALS[type] ?? []).map((rival) => [hero, rival] as const);

const BENCHMARKS = {
  steady: { games: 2000, pairings: () => [[steady, random]] },
  expert: { games: 400, pairings: () => [[expert, steady]] },
  'steady-rivals': { games: 600, pairings: amongRivals(steady) },
  'expert-rivals': { games: 90, pairings: amongRivals(expert) },
} satisfies Record<string, Benchmark>;

interface Flags {
  readonly seed: string;
  readonly games?: string;
  readonly type?: string;
  readonly seats?: string;
}

await new Command('strength')
  .addArgument(new Argument('<series>').choices(Object.keys(BENCHMARKS)))
  .option('--seed <text>', 'tune on any other seed, and keep this one for measuring', 'strength')
  .option('--games <n>', 'for each row')
  .option('--type <type>', 'only this game')
  .option('--seats <n>', 'only this many seats')
  .action((name: keyof typeof BENCHMARKS, flags: Flags) => measure(BENCHMARKS[name], flags))
  .parseAsync();

async function measure(benchmark: Benchmark, flags: Flags): Promise<void> {
  const games = Number(flags.games ?? benchmark.games);
  const tables = TABLES.filter(
    ({ type, seats }) => type === (flags.type ?? type) && seats === Number(flags.seats ?? seats),
  );
  printHeadings('Game', 'Seats', 'One', 'Among', 'Games', 'Wins (95%)', '× fair', 'CPU ms/move');
  for (const table of tables) {
    for (const [hero, others] of benchmark.pairings(table.type)) {
      const row = await oneAmong(hero, others, table, games, flags.seed);
      const figures = [row.timesFairShare, row.cpuMsPerMove].map((figure) => figure.toFixed(2));
      printRow(
        table.type,
        table.seats,
        hero.name,
        others.name,
        row.games,
        describeRate(row),
        ...figures,
      );
    }
  }
}
