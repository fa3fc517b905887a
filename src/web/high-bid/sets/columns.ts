import { range, sum } from '../../../base/lists.js';
import { PIECE_VALUES } from '../../../engine/high-bid/components.js';
import { readAmount } from '../../read-amount.js';
import { NAME_HEADING, VALUE_HEADING } from './reading.js';

// Works out what a table's columns hold: by their headings, and where those do not say, by their cells.

export interface Column {
  readonly at: number;
  readonly heading: string;
  /** 1 if its heading speaks of a set, and -1 if of a piece. */
  readonly ofSet: number;
  readonly cells: readonly string[];
  readonly amounts: readonly number[];
}

export interface Columns {
  /** The set's comes first in each. */
  readonly names: readonly Column[];
  readonly values: readonly Column[];
  readonly unused: readonly Column[];
}

export function isKnownHeading(cell: string): boolean {
  return NAME_HEADING.test(cell) || VALUE_HEADING.test(cell);
}

/** Leaves out columns with unknown headings, unless the others do not make a table. */
export function columnsOf(headings: readonly string[], rows: readonly string[][]): Columns {
  const width = headings.length || Math.max(0, ...rows.map(({ length }) => length));
  const all = range(0, width - 1)
    .map((at) => columnAt(at, headings[at] ?? '', rows))
    .filter(({ cells }) => cells.length > 0);

  function choose(byHeading: boolean): Columns {
    const values = all.filter(({ heading, ...column }) =>
      byHeading
        ? VALUE_HEADING.test(heading)
        : // Smaller numbers count something.
          holdsAmounts(column) && Math.max(...column.amounts) >= PIECE_VALUES.min,
    );
    const names = all.filter(
      (column) =>
        !values.includes(column) &&
        !holdsAmounts(column) &&
        (!byHeading || NAME_HEADING.test(column.heading)),
    );
    // A set's name is repeated down its rows, or left empty. Its value is the larger.
    const variety = ({ cells }: Column) => (names.length === 2 ? new Set(cells).size : 0);
    const mean = ({ amounts }: Column) => sum(amounts) / amounts.length || 0;
    return {
      names: withSetFirst(names, (column) => -variety(column)),
      values: withSetFirst(values, mean),
      unused: all.filter((column) => !names.includes(column) && !values.includes(column)),
    };
  }
  const known = choose(true);
  const guessed = choose(false);
  // "Piece" and "Price" alone would make a list, but they call for a set's columns.
  const lacksHalf = known.names.length === 1 && known.names[0]?.ofSet !== 0;
  const isWhole = guessed.names.length === 2 && guessed.values.length === 2;
  return (lacksHalf && isWhole) || (!fits(known, true) && fits(guessed, false)) ? guessed : known;
}

/** Whether each name has a value. Only headings can show that a row's pieces share one. */
export function fits({ names, values }: Columns, byHeading: boolean): boolean {
  if (names.length === 0) return false;
  if (names.length === values.length || (names.length === 2 && values.length === 1)) return true;
  return byHeading && values.length === 2 && names.slice(1).every(({ ofSet }) => ofSet < 0);
}

function columnAt(at: number, heading: string, rows: readonly string[][]): Column {
  const cells = rows.flatMap((row) => row[at] || []);
  const isOfSet = /(?<![a-z])set|collection|group|categor|series|total|complete/i.test(heading);
  const isOfPiece = /piece|item|card|propert|antique|each/i.test(heading);
  const amounts = cells.flatMap((cell) => readAmount(cell) ?? []);
  return { at, heading, cells, amounts, ofSet: Number(isOfSet) - Number(isOfPiece) };
}

function holdsAmounts({ cells, amounts }: Pick<Column, 'cells' | 'amounts'>): boolean {
  return amounts.length * 2 > cells.length;
}

function withSetFirst(columns: readonly Column[], score: (column: Column) => number): Column[] {
  const set = columns.toSorted((a, b) => b.ofSet - a.ofSet || score(b) - score(a)).slice(0, 1);
  return [...set, ...columns.filter((column) => column !== set[0])];
}
