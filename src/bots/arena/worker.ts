import { builtIn, type ArenaBot } from './arena-bot.js';
import { killGroup } from './kill-group.js';
import { OutsideBot } from './outside-bot.js';
import { reportOn, type Report } from './reports.js';
import type { Series } from './series.js';

// A process that plays batches of a series' games. It leads a process group that holds its outside
// bots and their children, so that all of them can be killed at the end.

export type Instruction =
  { readonly series: Series } | { readonly first: number; readonly count: number };

let series: Series | undefined;
let bots: ArenaBot[] = [];

// What bots print may have lost its reader.
process.stderr.on('error', () => undefined);
process.on('message', (instruction: Instruction) => {
  if ('series' in instruction) seat(instruction.series);
  else void playBatch(instruction.first, instruction.count);
});
// This also fires when the arena is interrupted or killed.
process.on('disconnect', () => void leave());
// The arena may have finished while this module was still loading.
if (!process.connected) process.exit();

function seat(entered: Series): void {
  series = entered;
  bots = entered.bots.map((spec) =>
    spec.kind === 'builtIn' ? builtIn(spec.name) : new OutsideBot(spec, entered.timeoutSeconds),
  );
}

async function playBatch(first: number, count: number): Promise<void> {
  const reports: Report[] = [];
  for (let index = first; series && index < first + count; index++) {
    const report = await reportOn(series, index, bots);
    reports.push(report);
    if ('fault' in report) break;
  }
  // The callback swallows the error if the arena has already exited.
  process.send?.(reports, () => undefined);
}

async function leave(): Promise<void> {
  const outside = bots.filter((bot) => bot instanceof OutsideBot);
  if (outside.length === 0) process.exit();
  await Promise.all(outside.map((bot) => bot.dismiss()));
  // A slow reader may have yet to take the bots' last lines.
  await new Promise((resolve) => process.stderr.write('', resolve));
  killGroup(process.pid);
  process.exit();
}
