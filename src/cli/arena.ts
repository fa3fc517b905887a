import { open, type FileHandle } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Scoreboard } from '../bots/arena/scoreboard.js';
import type { Series } from '../bots/arena/series.js';
import { playSeries } from '../bots/arena/workers.js';
import { GAMES, rulesOf } from '../engine/registry.js';
import { DEFAULT_GAMES, DEFAULT_GAMES_WITH_EXPERT, planSeries, type Flags } from './arena-plan.js';
import { commandToRepeat, describeFault, describeTable, type Summary } from './arena-report.js';
import { UserError } from './user-error.js';

const EXIT_FAULT = 2;
const LONGEST_TIMEOUT_SECONDS = 86_400;

const HELP = `
With no bots, the built-in ones play each other; one bot alone plays steady.
The last bot fills any empty seats. With more bots than seats, they take turns.

Examples:
  outcry arena
  outcry arena ./my-bot.ts expert --type for-sale --seats 4
  outcry arena "python3 my_bot.py" steady --games 200 --export games.jsonl

Exits with ${EXIT_FAULT} if a bot hangs, dies or plays an illegal move.`;

export const arenaCommand = new Command('arena')
  .summary('play bots against each other')
  .description(
    'Play a seeded series of games, with the seats rotated over the same deals, and rank the bots. ' +
      'Needs no server or database.',
  )
  .argument(
    '[bot...]',
    'random, steady or expert; a JS or TS module; or, in quotes, a command that speaks JSON lines',
  )
  .addOption(
    new Option('-t, --type <type>', 'the game to play (default: each in turn)').choices(
      GAMES.map(({ type }) => type),
    ),
  )
  .option('-s, --seats <n>', 'seats at the table (default: one for each bot)', countUpTo(100))
  .option('-o, --options <json>', "the game's options: a JSON object, or a file of one")
  .option(
    '-n, --games <n>',
    `games of each type, rounded up to whole deals (default: ${DEFAULT_GAMES}, or ` +
      `${DEFAULT_GAMES_WITH_EXPERT} with expert)`,
    countUpTo(1e9),
  )
  .option('--seed <text>', 'the same seed plays the same games', parseSeed, 'arena')
  .option('-w, --workers <n>', 'games to play at once', countUpTo(256), availableParallelism())
  .option('--timeout <seconds>', "the time allowed for an outside bot's move", parseSeconds, 10)
  .option('--export <file>', "write each game's export to this file, one on a line")
  .option('--json', 'print the results as JSON')
  .addHelpText('after', HELP)
  .action(runArena);

async function runArena(names: readonly string[], flags: Flags): Promise<void> {
  const planned = planSeries(names, flags);
  const exports = flags.export === undefined ? null : await openExports(flags.export);
  const summaries: Summary[] = [];
  try {
    for (const series of planned) {
      const summary = await play(series, names, flags, exports);
      summaries.push(summary);
      if (summary.fault) {
        console.error(describeFault(summary.fault));
        process.exitCode = EXIT_FAULT;
        break;
      }
      if (!flags.json) console.log(describeTable(summary));
    }
  } finally {
    await exports?.close();
  }
  // Scripts read the key `tournaments`, so it keeps its released name.
  if (flags.json) console.log(JSON.stringify({ tournaments: summaries }, null, 2));
}

async function play(
  series: Series,
  names: readonly string[],
  flags: Flags,
  exports: FileHandle | null,
): Promise<Summary> {
  const { type, seats, seed, bots } = series;
  const rules = rulesOf(type);
  const scoreboard = new Scoreboard(
    bots.map(({ name }) => name),
    seats,
  );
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
    for await (const report of playSeries(series, flags.workers)) {
      if ('fault' in report) {
        const repeat = commandToRepeat(names, series, flags, report.fault.seed);
        fault = { ...report.fault, repeat };
      } else {
        scoreboard.add(report);
        if (report.export !== null) await exports?.appendFile(`${report.export}\n`);
        progress.increment();
      }
    }
  } finally {
    progress.stop();
  }

  const seconds = (performance.now() - startedAt) / 1000;
  const options = rules.resolveOptions(series.options);
  const { games } = scoreboard;
  return { type, seats, options, seed, games, seconds, bots: scoreboard.rows(), fault };
}

async function openExports(path: string): Promise<FileHandle> {
  try {
    return await open(path, 'w');
  } catch (error) {
    throw new UserError(`--export cannot write to ${path}. ${String(error)}`);
  }
}

function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    if (/^\d+$/.test(text) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give seconds above 0, up to ${LONGEST_TIMEOUT_SECONDS}.`);
}

function parseSeed(text: string): string {
  if (text === '') throw new InvalidArgumentError('A seed cannot be empty.');
  return text;
}
