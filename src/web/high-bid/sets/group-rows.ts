import { PIECES_IN_A_SET, SET_VALUES } from '../../../engine/high-bid/components.js';
import { readAmount } from './amount.js';
import type { ParsedEntry, Line } from './read-line.js';

// Decides where each set of a pasted list begins.

/** A line that holds something. */
export interface Row extends Line {
  readonly number: number;
  readonly text: string;
  readonly afterGap: boolean;
}

/** The rows of one set. The first has its name and value. */
type Group = [Row, ...Row[]];

export function groupRows(rows: readonly Row[]): Group[] {
  const groups: Group[] = [];
  for (const row of rows) {
    const group = groups.at(-1);
    if (group && continues(group, row)) group.push(row);
    else groups.push([row]);
  }
  return groups;
}

/** The set's own entry, and then its pieces'. */
export function entriesOf(group: Group): { row: Row; entry: ParsedEntry }[] {
  return group.flatMap((row, at) =>
    row.entries.slice(at > 0 && repeatsSet(row, group[0]) ? 1 : 0).map((entry) => ({ row, entry })),
  );
}

function continues(group: Group, row: Row): boolean {
  const [head, firstPiece] = group;
  if (repeatsSet(row, head)) return true;
  if (firstPiece && repeatsSet(firstPiece, head)) return row.indent > head.indent;
  if (head.entries.length > 1 && !looksLike(row, head)) return true;
  // Where pieces look unlike their set, by indent or bullet, that decides. Otherwise gaps do.
  if (firstPiece && looksLike(row, firstPiece) !== looksLike(row, head))
    return looksLike(row, firstPiece);
  if (!firstPiece && head.entries.length === 1 && !(row.afterGap && looksLike(row, head)))
    return true;
  return row.entries.length === 1 && (!row.afterGap || isStrayGap(group, row));
}

/** One space more or less is a slip, and not an indent. */
function looksLike(row: Row, other: Row): boolean {
  return Math.abs(row.indent - other.indent) < 2 && row.marker === other.marker;
}

/** Whether the set above the gap lacks pieces, and the row below it is too cheap to be a set. */
function isStrayGap(group: Group, { entries: [entry] }: Row): boolean {
  const value = readAmount(entry?.value ?? '') ?? Infinity;
  return entriesOf(group).length <= PIECES_IN_A_SET.min && value < SET_VALUES.min;
}

/** Whether it names its set again in its first columns, as a spreadsheet's rows may. */
function repeatsSet({ entries: [first, second] }: Row, { entries: [set] }: Row): boolean {
  if (!first || !second || first.name.toLowerCase() !== set?.name.toLowerCase()) return false;
  return first.value === '' || readAmount(first.value) === readAmount(set.value);
}
