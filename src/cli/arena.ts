import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError } from 'commander';
import { Differences } from '../bots/arena/differences.js';
import { Scoreboard } from '../bots/arena/scoreboard.js';
import type { Series } from '../bots/arena/series.js';
import { playSeries } from '../bots/arena/workers.js';
import { rulesOf } from '../engine/registry.js';
import { openArenaFile, type ArenaFile } from './arena-file.js';
import { DEFAULT_GAMES, DEFAULT_GAMES_WITH_EXPERT, planSeries, type Flags } from './arena-plan.js';
import { commandToRepeat, describeFault, describeTable, type Summary } from './arena-report.js';
import {
  BOT_HELP,
  countUpTo,
  EXIT_FAULT,
  optionsOption,
  timeoutOption,
  typeOption,
} from './flags.js';
import { interruptible } from './interruptible.js';
import { UserError } from './user-error.js';

interface Files {
  readonly exports: ArenaFile | null;
  readonly decisions: ArenaFile | null;
}

const HELP = `
With no bots, the built-in ones play each other; one bot alone plays steady.
The last bot fills any empty seats. With more bots than seats, they take turns.

Examples:
  outcry arena
  outcry arena ./my-bot.ts expert --type for-sale --seats 4
  outcry arena "python3 my_bot.py" steady --games 200 --export games.jsonl

Ctrl-C prints the results so far.
Exits with ${EXIT_FAULT} if a bot hangs, dies or plays an illegal move.`;

export const arenaCommand = new Command('arena')
  .summary('play bots against each other')
  .description(
    'Play a seeded series of games, with the seats rotated over the same deals, and rank the bots. ' +
      'Needs no server or database.',
  )
  .argument('[bot...]', BOT_HELP)
  .addOption(typeOption('the game to play (default: each in turn)'))
  .option('-s, --seats <n>', 'seats at the table (default: one for each bot)', countUpTo(100))
  .addOption(optionsOption())
  .option(
    '-n, --games <n>',
    `games of each type, rounded up to whole deals (default: ${DEFAULT_GAMES}, or ` +
      `${DEFAULT_GAMES_WITH_EXPERT} with expert)`,
    countUpTo(1e9),
  )
  .option('--seed <text>', 'the same seed plays the same games', parseSeed, 'arena')
  .option('-w, --workers <n>', 'games to play at once', countUpTo(256), availableParallelism())
  .addOption(timeoutOption())
  .option('--export <file>', "write each game's export to this new file, one on a line")
  .option('--decisions <file>', 'write each move that a bot chose, with its view and the outcome')
  .option('--json', 'print the results as JSON')
  .addHelpText('after', HELP)
  .action(runArena);

async function runArena(names: readonly string[], flags: Flags): Promise<void> {
  const planned = planSeries(names, flags);
  if (flags.export && flags.decisions && resolve(flags.export) === resolve(flags.decisions)) {
    throw new UserError('--export and --decisions need a file each.');
  }
  const files = {
    exports: await openArenaFile('--export', flags.export),
    decisions: await openArenaFile('--decisions', flags.decisions),
  };
  await interruptible(async (signal) => {
    const summaries: Summary[] = [];
    try {
      for (const series of planned) {
        const summary = await play(series, names, flags, files, signal);
        summaries.push(summary);
        if (summary.fault) {
          console.error(describeFault(summary.fault));
          process.exitCode = EXIT_FAULT;
          break;
        }
        if (!flags.json) console.log(describeTable(summary));
        if (summary.interrupted) break;
      }
    } finally {
      await files.exports?.close();
      await files.decisions?.close();
    }
    // Scripts read the key `tournaments`, so it keeps its released name.
    if (flags.json) console.log(JSON.stringify({ tournaments: summaries }, null, 2));
  });
}

async function play(
  series: Series,
  names: readonly string[],
  flags: Flags,
  { exports, decisions }: Files,
  signal: AbortSignal,
): Promise<Summary> {
  const { type, seats, seed, bots } = series;
  const rules = rulesOf(type);
  const entered = bots.map(({ name }) => name);
  const scoreboard = new Scoreboard(entered, seats);
  const gaps = new Differences(entered, series.lineups.length);
  // It draws only on a terminal. Line wrapping is left on, as an interrupt would not restore it.
  const progress = new SingleBar({
    format: `${rules.name} [{bar}] {value}/{total} games, {duration_formatted}`,
    clearOnComplete: true,
    linewrap: true,
  });
  const startedAt = performance.now();
  let fault: Summary['fault'] = null;

  progress.start(series.games, 0);
  try {
    for await (const report of playSeries(series, flags.workers, signal)) {
      if ('fault' in report) {
        const repeat = commandToRepeat(names, series, flags, report.fault.seed);
        fault = { ...report.fault, repeat };
      } else {
        scoreboard.add(report);
        gaps.add(report);
        if (report.export !== null) await exports?.append([report.export]);
        await decisions?.append(report.decisions);
        progress.increment();
      }
    }
  } finally {
    progress.stop();
  }

  const seconds = (performance.now() - startedAt) / 1000;
  const options = rules.resolveOptions(series.options);
  const { games } = scoreboard;
  const rows = scoreboard.rows();
  const differences = gaps.among(rows.map(({ bot }) => bot));
  const interrupted = !fault && games < series.games;
  return {
    type,
    seats,
    options,
    seed,
    games,
    seconds,
    bots: rows,
    differences,
    interrupted,
    fault,
  };
}

function parseSeed(text: string): string {
  if (text === '') throw new InvalidArgumentError('A seed cannot be empty.');
  return text;
}
