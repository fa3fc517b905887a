import type { Strength } from './measure.js';
import { printHeadings, printRow, type Table } from './series.js';

export function printStrengthHeadings(...more: string[]): void {
  const figures = ['Games', '× fair (95%)', 'Mean lead', 'CPU ms/move'];
  printHeadings('Game', 'Seats', 'One', 'Among', ...figures, ...more);
}

export function printStrength(
  { type, seats }: Table,
  hero: string,
  others: string,
  { games, timesFairShare, interval, meanLead, msPerMove }: Strength,
  ...more: string[]
): void {
  const share = `${timesFairShare.toFixed(2)} (${interval.low.toFixed(2)} to ${interval.high.toFixed(2)})`;
  const lead = Math.round(meanLead).toLocaleString('en-US', { signDisplay: 'exceptZero' });
  printRow(type, seats, hero, others, games, share, lead, msPerMove.toFixed(2), ...more);
}
