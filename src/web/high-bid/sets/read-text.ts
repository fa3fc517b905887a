import { checkGroups } from './check-groups.js';
import { isFaulty, type DraftSet, type Entry } from './draft.js';
import { readList } from './read-list.js';
import { readTable, WANTED_COLUMNS } from './read-table.js';
import type { Note } from './reading.js';

export interface Reading {
  readonly sets: readonly DraftSet[];
  /** What was left out, is wrong or may have been misread, each with its line. */
  readonly notes: readonly string[];
}

/** Far more than the largest list of sets needs. They keep a stray paste from freezing the page. */
const MOST_CHARACTERS = 40_000;
const MOST_LINES = 500;
const LONGEST_LINE = 1000;

/** What cannot be seen, and Markdown's bold, escapes, fences and outer bars. */
const NOT_TEXT =
  /[\ufeff\u200b\u00ad\u200e\u200f\u202a-\u202e\u2066-\u2069]|\*\*|\\(?=\$)|^```.*|^ *\| ?/gm;

/** A table with headings is read by them. Other text is read in the way that raises fewest doubts. */
export function readText(pasted: string): Reading {
  const text = pasted
    .normalize()
    .replace(/\r\n|[\r\v\f\u2028\u2029]/g, '\n')
    .replace(NOT_TEXT, '')
    .trimEnd();
  const lines = text.split('\n');
  if (
    text.length > MOST_CHARACTERS ||
    lines.length > MOST_LINES ||
    lines.some(({ length }) => length > LONGEST_LINE)
  )
    return { sets: [], notes: ['That is too long to be a list of sets. Paste only the sets.'] };

  // In "Fans 1,500" the comma is not a delimiter.
  const delimiters = ['\t', '|', ';', ...(text.split(/\D,|,\D/).length > 3 ? [','] : [])];
  const tables = delimiters.flatMap((mark) => attempt((note) => readTable(text, mark, note)));
  // Columns that are lined up with spaces lose their empty cells, so their headings prove less.
  const linedUp = attempt((note) => readTable(text.replace(/ {2,}| [–—-] /g, '\t'), '\t', note))
    .filter(({ sets }) => !sets.every(isFaulty))
    .map((reading) => ({ ...reading, hasHeadings: false }));
  const list = attempt((note) => ({ groups: readList(lines, note), hasHeadings: false }));
  const [best] = [...tables, ...linedUp, ...list].sort(
    (a, b) => Number(b.hasHeadings) - Number(a.hasHeadings) || a.notes.length - b.notes.length,
  );
  const { sets = [], notes = [], hasHeadings } = best ?? {};
  const firstRow = lines.findIndex((line) => /\S[\t|;,]+[^\t|;,]+[\t|;,]\s*\S/.test(line)) + 1;
  const isLost = firstRow > 0 && !hasHeadings && sets.every(isFaulty);
  return { sets, notes: isLost ? [`Line ${firstRow}: ${WANTED_COLUMNS}`, ...notes] : notes };
}

/** In a form that `readText` reads back. */
export function writeText(sets: readonly DraftSet[]): string {
  const write = ({ name, value }: Entry) => `${name}\t${value}`;
  return sets.map((set) => [set, ...set.pieces].map(write).join('\n  ')).join('\n\n');
}

/** The reading, if there is one. */
function attempt(read: (note: Note) => ReturnType<typeof readTable>) {
  const said: [line: number, words: string][] = [];
  const note: Note = (line, words) => void said.push([line, words]);
  const found = read(note);
  if (!found) return [];
  const sets = checkGroups(found.groups, note);
  const notes = said.sort(([a], [b]) => a - b).map(([line, words]) => `Line ${line}: ${words}`);
  return [{ sets, notes, hasHeadings: found.hasHeadings }];
}
