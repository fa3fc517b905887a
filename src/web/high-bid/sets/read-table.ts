import { readAmount } from '../../read-amount.js';
import { cellsOf } from './cells.js';
import { columnsOf, fits, isKnownHeading, type Column, type Columns } from './columns.js';
import { amountOf } from './draft.js';
import { readEntries } from './read-line.js';
import { readList } from './read-list.js';
import { hasContent, leftOut, quoted, TOTAL, type Group, type Note } from './reading.js';
import { comparable } from './repeats.js';

interface Row {
  readonly line: number;
  readonly lastLine: number;
  /** Untrimmed, as a name may be indented. */
  readonly raw: readonly string[];
  readonly cells: string[];
  readonly text: string;
}

export const WANTED_COLUMNS =
  'A table needs these headings, in any order: Set, Set value, Piece, Piece value.';

/** Null unless the text is a table with this delimiter. */
export function readTable(text: string, delimiter: string, note: Note) {
  const rows = rowsOf(text, delimiter);
  const head = headingsIn(rows);
  const body = rows.filter(({ line, cells }) => line > (head?.line ?? 0) && !isTotal(cells));
  const valued = body.filter(hasAmount);
  if (valued.length === 0 || valued.length * 2 < body.length) return null;
  const columns = columnsOf(
    head?.cells ?? [],
    valued.map(({ cells }) => cells),
  );
  const { names, values, unused } = columns;
  const [name] = names;
  const valuesIn = ({ cells }: Row) => values.flatMap(({ at }) => cells[at] || []);
  const isList = name && names.length === 1;
  const isTooWide = ({ cells }: Row) => head && cells.slice(head.cells.length).some(Boolean);
  const isSound =
    fits(columns, true) && !(isList && valued.some((row) => valuesIn(row).length > 1));
  for (const { line } of isList && isSound ? [] : body.filter(isTooWide)) {
    note(line, 'It has more cells than there are headings. Put quotes round any with a comma.');
  }
  if (!isSound) {
    if (!head) return null;
    note(head.line, WANTED_COLUMNS);
    return { groups: [], hasHeadings: true };
  }
  for (const { at, heading } of unused) {
    note(
      (head ?? valued[0])?.line ?? 1,
      `Column ${heading ? quoted(heading) : at + 1} was left out.`,
    );
  }

  if (isList) {
    const lines: (string | null)[] = text.split('\n');
    for (const row of rows) {
      // The other lines are left as they are, for the reader of lists.
      if (row !== head && (!valued.includes(row) || isTooWide(row))) continue;
      lines.fill(null, row.line - 1, row.lastLine);
      if (row !== head) lines[row.line - 1] = [row.raw[name.at], ...valuesIn(row)].join('\t');
    }
    return { groups: readList(lines, note), hasHeadings: Boolean(head) };
  }
  const kept = rows.filter((row) => {
    const { line, cells } = row;
    if (row.text === head?.text) return false;
    // Above the first value, a lone name may be a set's. If it has no pieces, it is left out later.
    const isHeading = head
      ? line < head.line
      : line < (valued[0]?.line ?? 0) && cells.some((cell, at) => cell && at !== name?.at);
    if (isHeading || isTotal(cells)) {
      note(line, leftOut(row.text, isHeading ? 'heading' : 'total'));
      return false;
    }

    return true;
  });
  return { groups: groupsOf(kept, columns, note), hasHeadings: Boolean(head) };
}

function rowsOf(text: string, delimiter: string): Row[] {
  let next = 1;
  return cellsOf(text, delimiter)
    .map((raw) => {
      const line = next;
      next += raw.join().split('\n').length;
      const cells = raw.map((cell) => cell.replace(/\s+/g, ' ').trim());
      return {
        line,
        lastLine: next - 1,
        raw,
        cells: cells.map((cell) => (hasContent(cell) ? cell : '')),
        text: cells.join(' '),
      };
    })
    .filter((row) => hasContent(row.text));
}

/** The row with the most known headings, among those above the sets. A title may hold a number. */
function headingsIn(rows: readonly Row[]): Row | undefined {
  const known = ({ cells }: Row) => cells.filter(isKnownHeading).length;
  const end = rows.filter(hasAmount)[1]?.line ?? Infinity;
  return rows
    .filter((row) => row.line < end && !/\d{3}/.test(row.text) && known(row) > 1)
    .sort((a, b) => known(b) - known(a))[0];
}

function hasAmount({ cells }: Row): boolean {
  return cells.some((cell) => readAmount(cell) !== null);
}

function isTotal(cells: readonly string[]): boolean {
  return cells.some((cell) => TOTAL.test(cell));
}

/** A row holds a piece, or a whole set. Where its set is empty, it is that of the row above. */
function groupsOf(rows: readonly Row[], { names, values }: Columns, note: Note): Group[] {
  const [setName, ...pieceNames] = names;
  const hasOwnColumn = values.length > 1 || (values[0]?.ofSet ?? 0) > 0;
  const [setValue, ...pieceValues] = hasOwnColumn ? values : [undefined, ...values];
  const groups: Group[] = [];
  let group: Group | undefined;
  let nameAbove = '';
  for (const { line, cells } of rows) {
    const cell = (column: Column | undefined) => cells[column?.at ?? -1] ?? '';
    let set = { line, name: cell(setName), value: cell(setValue) };
    let pieces = pieceNames.flatMap((column, at) => {
      const piece = { line, name: cell(column), value: cell(pieceValues[at]) };
      if (piece.name && at >= pieceValues.length) piece.value = cell(pieceValues[0]);
      return piece.name || piece.value ? piece : [];
    });
    const key = comparable(set.name);
    if (key && key !== nameAbove) {
      group = groups.find(([{ name }]) => pieceNames.length === 1 && comparable(name) === key);
      if (group)
        note(
          line,
          `${quoted(set.name)} is also on line ${group[0].line}. They were read as one set.`,
        );
    } else if (key && pieceNames.length > 1) group = undefined;
    nameAbove = key;

    // A set's own row may have its value in the pieces' column, and all its pieces in one cell.
    const [only] = pieces;
    const listed = only && pieces.length === 1 && values.length === 1 ? readEntries(only.name) : [];
    if (only && (listed.length > 1 || (!only.name && !set.value && !group?.[0].value))) {
      set = { ...set, value: set.value || only.value };
      pieces = only.name ? listed.map((piece) => ({ ...piece, line })) : [];
    }
    if (!group) groups.push((group = [set]));
    const [first] = group;
    if (!first.value) group[0] = { ...first, value: set.value };
    else if (set.value && amountOf(set) !== amountOf(first)) {
      note(
        line,
        `${quoted(first.name)} is worth ${set.value} here, but ${first.value} on line ${first.line}.`,
      );
    }
    group.push(...pieces);
  }
  return groups;
}
