import { range } from '../../src/base/lists.js';
import type { ArenaBot } from '../../src/bots/arena/arena-bot.js';
import { reportOn } from '../../src/bots/arena/reports.js';
import { Scoreboard, type Row } from '../../src/bots/arena/scoreboard.js';
import { schedule } from '../../src/bots/arena/series.js';
import { percent } from '../../src/cli/arena-report.js';
import { GAMES } from '../../src/engine/registry.js';

export interface Table {
  readonly type: string;
  readonly seats: number;
  readonly options?: object;
}

export const TOURNAMENT_RULES = { holdNewLot: true, rainbowDeal: true };

/** Each game type with its default options, at each number of seats. */
export const TABLES: readonly Table[] = GAMES.flatMap((rules) => {
  const { min, max } = rules.seatRange(rules.resolveOptions({}));
  return range(min, max).map((seats) => ({ type: rules.type, seats }));
});

/** Those of `TABLES` with this type and this many seats, where each is given. */
export function tablesWith(only: Partial<Table>): Table[] {
  return TABLES.filter(
    ({ type, seats }) => type === (only.type ?? type) && seats === (only.seats ?? seats),
  );
}

/** The arena's series, in this process: one `hero` in each seat in turn, among `others`. */
export async function oneAmong(
  hero: ArenaBot,
  others: ArenaBot,
  table: Table,
  games: number,
  seed: string,
): Promise<Row> {
  const bots = [hero, others];
  const names = bots.map(({ name }) => name);
  const specs = names.map((name) => ({ kind: 'program' as const, name }));
  const plan = { options: {}, ...table, seed, games, timeoutSeconds: 0, withExports: false };
  const series = schedule({ ...plan, bots: specs });
  const scoreboard = new Scoreboard(names, table.seats);

  for (let index = 0; index < series.games; index++) {
    const report = await reportOn(series, index, bots);
    if ('fault' in report) throw new Error(`${report.fault.bot} ${report.fault.message}`);
    scoreboard.add(report);
  }
  const row = scoreboard.rows().find(({ bot }) => bot === hero.name);
  if (!row) throw new Error('No game was played');
  return row;
}

export function describeRate({ winRate, interval }: Row): string {
  return `${percent(winRate)} (${percent(interval.low)} to ${percent(interval.high)})`;
}

/** Prints a Markdown table a row at a time, as a row can take minutes. */
export function printHeadings(...headings: string[]): void {
  console.log();
  printRow(...headings);
  printRow(...headings.map(() => '---'));
}

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
