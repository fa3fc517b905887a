import { dollars } from '../../../base/money.js';
import { PIECE_VALUES, PIECES_IN_A_SET, SET_VALUES } from '../../../engine/high-bid/components.js';
import { isolated } from '../../words.js';
import { readAmount } from './amount.js';
import { BLANK_ENTRY, isAllowed, isFaulty, padded, type DraftSet, type Entry } from './draft.js';
import { entriesOf, groupRows, type Row } from './group-rows.js';
import { readLine, type ParsedEntry } from './read-line.js';

export interface Reading {
  readonly sets: readonly DraftSet[];
  /** What was left out or may have been misread, each with its line. */
  readonly notes: readonly string[];
}

/** Far more than the largest list of sets needs. They keep a stray paste from freezing the page. */
const MOST_LINES = 500;
const LONGEST_LINE = 1000;

const LAYOUT =
  "No set could be read in full. Give a set's name and value, then the name and value of each of its pieces, and no other columns.";

const INVISIBLE = /[\ufeff\u200b\u00ad\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const COLUMN_TITLES =
  /^(?:[^\p{L}\d]*\b(?:(?:set|name|piece|card|item|value|price|cost|propert(?:y|ie))s?|worth|of|usd)\b){2,}[^\p{L}\d]*$/iu;
const TOTAL = /^(?:(?:sub|grand)[ -]?)?(?:total|sum)(?:[,;][\d,;.$]*)?$/i;

export function readText(text: string): Reading {
  const lines = text
    .normalize()
    .replace(INVISIBLE, '')
    .trimEnd()
    .split(/\r\n|[\n\r\v\f\u2028\u2029]/);
  if (lines.length > MOST_LINES || lines.some(({ length }) => length > LONGEST_LINE))
    return { sets: [], notes: ['That is too long to be a list of sets. Paste only the sets.'] };

  const notes: [line: number, text: string][] = [];
  const note = ({ number }: Row, words: string) => void notes.push([number, words]);
  const rows = withoutHeadings(rowsOf(lines), note);
  const found = rows.flatMap(({ entries }) => entries);
  const bareIsUsual = found.filter(({ bare }) => bare).length >= found.length / 2;

  const sets = groupRows(rows).map((group) => {
    const [set = BLANK_ENTRY, ...pieces] = entriesOf(group).map(({ row, entry }, at) =>
      chooseReading(entry, at === 0 ? SET_VALUES : PIECE_VALUES, bareIsUsual, (words) =>
        note(row, words),
      ),
    );
    if (pieces.length > PIECES_IN_A_SET.max) {
      const remedy = 'Put an empty line before each set, or indent its pieces.';
      note(group[0], `${quoted(set.name)} would have ${pieces.length} pieces. ${remedy}`);
    }
    return padded({ ...set, pieces });
  });
  const byLine = notes.sort(([a], [b]) => a - b).map(([line, words]) => `Line ${line}: ${words}`);
  // One column too many or too few leaves at least a third of the entries half empty.
  const halves = found.filter(({ name, value }) => name === '' || readAmount(value) === null);
  const isMisshapen = halves.length > 0 && halves.length >= found.length / 3;
  return { sets, notes: isMisshapen && sets.every(isFaulty) ? [LAYOUT, ...byLine] : byLine };
}

/** In a form that `readText` reads back. */
export function writeText(sets: readonly DraftSet[]): string {
  const write = ({ name, value }: Entry) => `${name}\t${value}`;
  return sets.map((set) => [set, ...set.pieces].map(write).join('\n  ')).join('\n\n');
}

function rowsOf(lines: readonly string[]): Row[] {
  const commasSplit = lines.some((line) => /\p{L}"?,"?\$?\d/u.test(line));
  const rows: Row[] = [];
  lines.forEach((text, index) => {
    const line = readLine(text, commasSplit);
    const [first] = line.entries;
    if (!first) return;
    const above = rows.at(-1);
    const afterGap = above !== undefined && above.number < index;
    rows.push({ ...line, number: index + 1, text: text.trim(), afterGap });
  });
  return rows;
}

/** Drops a title, rows of column titles and totals, and says so. */
function withoutHeadings(rows: readonly Row[], note: (row: Row, words: string) => void): Row[] {
  const hasValue = ({ entries }: Row) => entries.some(({ value }) => readAmount(value) !== null);
  const firstValue = rows.findIndex(hasValue);
  const isColumnTitles = (row: Row | undefined) => row && COLUMN_TITLES.test(row.text);
  // The line just above the first value may be a set that lacks its own.
  const isTitle = (at: number) =>
    at < firstValue - 1 || (at < firstValue && (rows[at + 1]?.afterGap ?? false));

  let afterGap = false;
  return rows.flatMap((row, at) => {
    const isTotal = TOTAL.test(row.entries[0]?.name ?? '');
    const isDropped = isTotal || isColumnTitles(row) || isTitle(at);
    const kept = { ...row, afterGap: row.afterGap || afterGap };
    afterGap = isDropped && kept.afterGap;
    if (!isDropped) return kept;
    note(row, `${quoted(row.text)} was left out, as a ${isTotal ? 'total' : 'heading'}.`);
    return [];
  });
}

/** Picks between two readings only if just one is allowed. A value in doubt is left empty. */
function chooseReading(
  found: ParsedEntry,
  range: typeof SET_VALUES,
  bareIsUsual: boolean,
  note: (words: string) => void,
): Entry {
  const { bare, otherwise } = found;
  const fits = ({ value }: Entry) => isAllowed(readAmount(value) ?? 0, range);
  if (otherwise && fits(otherwise) === fits(found)) {
    const text = `${found.name} ${found.value}`;
    note(
      `${quoted(text)} could be ${described(found)} or ${described(otherwise)}. Put a $ just before the value.`,
    );
    return { name: text, value: '' };
  }
  const entry = otherwise && fits(otherwise) ? otherwise : found;
  if (otherwise ?? (bare && !bareIsUsual) ?? false) note(`Check that this is ${described(entry)}.`);
  else if (/[$€£]\s?\d|[,;]\d/.test(entry.name))
    note(`The name ${quoted(entry.name)} seems to hold a value.`);
  return { name: entry.name, value: shown(entry.value) };
}

function described({ name, value }: Entry): string {
  return `${quoted(name)} at ${shown(value)}`;
}

function shown(value: string): string {
  const amount = readAmount(value);
  return amount === null ? value : dollars(amount);
}

function quoted(text: string): string {
  return `“${isolated(text.replace(/\s+/g, ' '))}”`;
}
