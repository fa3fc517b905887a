import { hasCurrencySign, readAmount } from './amount.js';
import type { Entry } from './draft.js';

/** A name and a value found in pasted text. The value is '' if there is none. */
export interface ParsedEntry extends Entry {
  /** Whether only a space, and no sign, mark or cell, shows that the number is not part of the name. */
  readonly bare?: boolean;
  /** For "Fans 1 500", which is read as "Fans" and 1,500: the other way to read it. */
  readonly otherwise?: Entry;
}

export interface Line {
  /** In spaces. An empty cell counts as a tab does. */
  readonly indent: number;
  /** The kind of bullet or numbering, or ''. */
  readonly marker: string;
  /** Several for a row of many columns, and none for an empty line or a ruled one. */
  readonly entries: readonly ParsedEntry[];
}

const TAB_WIDTH = 4;
const MARKER =
  /^(?:#+\s|(?:[-*]\s)?\[[ xX]\]|[-*+>–—]\s+|(?:[-*–—]|\d{1,2}\.)(?=\p{L})|[•·▪■◦○●‣⁃☐☑\uf0a7\uf0b7]|o\t|\(?(?:\d{1,2}|[a-z]|[ivx]+)\)\s|(?:\d{1,2}(?:\.\d)?|[a-z]|[ivx]+)\.\s)\s*/u;
/**
 * What may stand between a name and its value. A single stop belongs to the name, as in "Co.".
 * Stops are matched one at a time, as a nested repeat backtracks for minutes on a row of them.
 */
const SEPARATOR = /(?:[\s:;,=|/@*…→–—-]|(?<=[-=])>|(?=\.\.|(?<=\.)\.)\.)+$/;
const LAST_AMOUNT =
  /(?<=^|[\s:;=|…→]|\.\.|\D[,–—-]|(?=[$€£(]))\(?(?:(?:US)?\$|[€£]|USD)?\s?\d+(?:[,.'’]\d+|\s\d{3}(?!\d))*(?:[.,]-|\s?k)?\s?(?:[$€£]|USD|dollars?)?\)?$/i;
const FIRST_AMOUNT = /^([$€£]\s?\d[\d,.]*)[\s:–—-]+(.+)$/;
/** After each value but the last in "Fans $1500: Lace fan $200, Paper fan $100". */
const BETWEEN_ENTRIES = /(?<=[$€£]\s?\d[\d,.]*\)?)\s*[:;,–—-]\s+(?=\D)/;
const COMMA = /(?<!\d),|,(?!\d)/;
/** Also matches a comma between digits, unless it could be a thousands separator. */
const COMMA_IN_CSV = /(?<!\b\d{1,3}),|,(?!\d{3}\b)/;
const EVERY_COMMA = /,/;

/** `commasSplit` says that other lines put a bare comma before their value, as CSV does. */
export function readLine(line: string, commasSplit: boolean): Line {
  const start = /^[\s|,;]*/.exec(line)?.[0] ?? '';
  const indent = start.replace(/\|\s?/, '').replace(/[\t|,;]/g, ' '.repeat(TAB_WIDTH)).length;
  const rest = line.slice(start.length);
  if (!/[\p{L}\p{N}\p{So}]/u.test(rest)) return { indent, marker: '', entries: [] };

  const marker = MARKER.exec(rest)?.[0] ?? '';
  const text = rest.slice(marker.length).replaceAll('**', '');
  return {
    indent,
    marker: kindOf(marker.trim()),
    entries: readCells(text, commasSplit) ?? readProse(text, commasSplit),
  };
}

function kindOf(marker: string): string {
  return marker.replace(/\d+/g, '1').replace(/[a-z]+/g, 'a');
}

/** Null unless the text is a row of a spreadsheet or a table. */
function readCells(text: string, commasSplit: boolean): ParsedEntry[] | null {
  const cells = cellsOf(text, /\t|\|/);
  if (cells.length > 1) return pairUp(cells);
  // A name may hold a semicolon or a comma, so split there only if every name gets a value.
  for (const delimiter of commasSplit ? [/;/, COMMA_IN_CSV, EVERY_COMMA] : [/;/, COMMA]) {
    const parts = cellsOf(text, delimiter);
    // Alone, "Map 1,100" is in doubt. After "Maps,1000," it is two more cells.
    const fewest = delimiter === EVERY_COMMA ? 4 : 2;
    const pairs = parts.length >= fewest ? pairUp(parts) : [];
    if (pairs.length > 0 && pairs.every(({ value }) => readAmount(value) !== null)) return pairs;
  }
  return null;
}

/** Leaves out empty cells, and does not split within quotes. */
function cellsOf(text: string, { source }: RegExp): string[] {
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|(.*?))(?:${source}|$)`, 'g');
  return [...text.matchAll(cell)]
    .map(([, quoted, plain = '']) => (quoted?.replaceAll('""', '"') ?? plain).trim())
    .filter((one) => one !== '');
}

function pairUp(cells: readonly string[]): ParsedEntry[] {
  const [first, second, ...rest] = cells;
  if (first === undefined) return [];
  if (second === undefined) return [{ name: first, value: '' }];
  const isAmount = (cell: string) => readAmount(cell) !== null;
  if (isAmount(second)) return [{ name: tidy(first), value: second }, ...pairUp(rest)];
  if (isAmount(first) && rest.length === 0) return [{ name: tidy(second), value: first }];
  if (rest.length === 0) return [{ name: tidy(first), value: second }];
  return [{ name: first, value: '' }, ...pairUp([second, ...rest])];
}

function readProse(text: string, commasSplit: boolean): ParsedEntry[] {
  return text
    .replace(/[\s,;|]+$/, '')
    .split(BETWEEN_ENTRIES)
    .map((part) => readPhrase(part.replace(/(?<=[\d)])[.:]$/, ''), commasSplit));
}

function readPhrase(text: string, commasSplit: boolean): ParsedEntry {
  const last = LAST_AMOUNT.exec(text);
  const isSigned = last !== null && hasCurrencySign(last[0]);
  const [, firstValue, laterName] = isSigned ? [] : (FIRST_AMOUNT.exec(text) ?? []);
  if (firstValue && laterName) return { name: tidy(laterName), value: firstValue };
  if (!last) return { name: tidy(text), value: '' };

  const value = last[0].trim();
  const before = text.slice(0, last.index);
  const name = tidy(before);
  const isSetApart = name === '' || (SEPARATOR.exec(before)?.[0].trim() ?? '') !== '';
  const otherwise = isSetApart ? null : otherReading(name, value, commasSplit);
  return { name, value, bare: !isSigned && !isSetApart, ...(otherwise && { otherwise }) };
}

/** "Fans 1 500" may be "Fans 1" at 500. A narrow space only ever separates thousands. */
function otherReading(name: string, value: string, commasSplit: boolean): Entry | null {
  const split = commasSplit ? /^(\d+)[ \u00a0,](\d{3}.*)$/ : /^(\d+)[ \u00a0](\d{3}.*)$/;
  const [, head, tail] = split.exec(value) ?? [];
  return head && tail ? { name: `${name} ${head}`, value: tail } : null;
}

function tidy(name: string): string {
  const trimmed = name.replace(SEPARATOR, '').replace(/\s+/g, ' ').trim();
  return /^["“]([^"“”]*)["”]$/.exec(trimmed)?.[1] ?? trimmed;
}
