import type { Interval } from '../base/statistics.js';
import { counted } from '../base/words.js';
import type { Difference } from '../bots/arena/differences.js';
import type { Fault } from '../bots/arena/reports.js';
import type { Row } from '../bots/arena/scoreboard.js';
import type { Series } from '../bots/arena/series.js';
import { forShell } from '../bots/arena/shell.js';
import { rulesOf } from '../engine/registry.js';
import type { Flags } from './arena-plan.js';

/** The results of one series, as `--json` prints them. */
export interface Summary {
  readonly type: string;
  readonly seats: number;
  readonly options: object;
  readonly seed: string;
  /** How many games were finished. */
  readonly games: number;
  readonly seconds: number;
  readonly bots: readonly Row[];
  readonly differences: readonly Difference[];
  /** Whether a signal stopped it before its last game. */
  readonly interrupted: boolean;
  readonly fault: (Fault & { readonly repeat: string }) | null;
}

const HEADINGS = ['Bot', 'Games', 'Win rate', '95% interval', '× fair', 'Mean score', 'ms/move'];

export function describeTable(summary: Summary): string {
  const { type, seats, seed, games, seconds, bots, differences, interrupted } = summary;
  const { name, words } = rulesOf(type);
  const title = `${name}, ${seats} seats, seed ${seed}`;
  const rows = bots.map((row) => [
    row.bot,
    String(row.games),
    percent(row.winRate),
    percentRange(row.interval),
    row.timesFairShare.toFixed(2),
    words.score(Math.round(row.meanScore)),
    row.msPerMove.toFixed(2),
  ]);
  const neighbours = bots.flatMap(({ bot }, place) =>
    differences.filter((one) => one.bot === bot && one.over === bots[place + 1]?.bot),
  );
  const parts = [
    `${title}: ${interrupted ? 'interrupted after ' : ''}${counted(games, 'game')} in ${seconds.toFixed(1)} s`,
    games > 0 && columns([HEADINGS, ...rows]),
    neighbours.map(describeDifference).join('\n'),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function describeDifference({ bot, over, deals, difference, interval }: Difference): string {
  const points = (share: number) => `${share < 0 ? '' : '+'}${(share * 100).toFixed(1)}`;
  const range = `${points(interval.low)} to ${points(interval.high)}`;
  const verdict = interval.low > 0 ? '' : ': too close to call';
  return `${bot} over ${over}: ${points(difference)} points (${range}) on ${counted(deals, 'deal')}${verdict}`;
}

export function describeFault(fault: NonNullable<Summary['fault']>): string {
  const { bot, message, seed, game, repeat } = fault;
  return [
    `${bot} ${message}`,
    '',
    `  Where:  ${rulesOf(game.type).name}, seed ${seed}, seat ${game.you?.seat ?? 0}, after event ${game.seq}`,
    `  Legal:  ${JSON.stringify(game.you?.prompt?.legal ?? [])}`,
    `  Repeat: ${repeat}`,
  ].join('\n');
}

/** The command that plays only the deal with this seed. */
export function commandToRepeat(
  names: readonly string[],
  { type, seats }: Series,
  { options, timeout }: Flags,
  seed: string,
): string {
  const flags = { type, seats, options, timeout, seed, games: 1 };
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
  return ['outcry', 'arena', ...names, ...words].map(forShell).join(' ');
}

/** The first column is aligned left, and the others right. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const fit = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(fit).join('  ')).join('\n');
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function percentRange({ low, high }: Interval): string {
  return `${percent(low)} to ${percent(high)}`;
}
