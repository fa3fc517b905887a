import { hasCurrencySign, readAmount } from '../../read-amount.js';
import { cellsOf } from './cells.js';
import { hasContent, type Found } from './reading.js';

export interface Line {
  /** In spaces. An empty cell counts as a tab does. */
  readonly indent: number;
  /** The kind of bullet or numbering, or ''. */
  readonly marker: string;
  /** None for an empty line or a ruled one. */
  readonly entries: readonly Omit<Found, 'line'>[];
}

type Phrase = Line['entries'][number];

const MARKER =
  /^(?:#+\s|(?:[-*]\s)?\[[ xX]\]|[-*+>–—]\s+|(?:[-*–—]|\d{1,2}\.)(?=\p{L})|[•·▪■◦○●‣⁃☐☑\uf0a7\uf0b7]|o\t|\(?(?:\d{1,3}|[a-z]|[ivx]+)\)\s|(?:\d{1,3}(?:\.\d)?|[a-z]|[ivx]+)\.\s|(?:Set|Piece) ?\d*:(?=\s*\p{L}))\s*/u;
/**
 * What may stand between a name and its value. A single stop belongs to the name, as in "Co.".
 * Stops are matched one at a time, as a nested repeat backtracks for minutes on a row of them.
 */
const SEPARATOR = /(?:[\s:;,=|/@*…→–—-]|(?<=[-=])>|(?=\.\.|(?<=\.)\.)\.)+$/;
const WORD_FOR_VALUE = /[\s(,:–—-]{1,4}(?:(?:[Ss]et )?value|worth)$/;
const LAST_AMOUNT =
  /(?<=^|[\s:;=|…→]|\.\.|\D[,–—-]|(?=[$€£(]))\(?(?:(?:US)?\$|[€£]|USD)?\s?\d+(?:[,.'’]\d+|[^\S\t]\d{3}(?!\d))*(?:[.,]-|\s?k)?\s?(?:[$€£]|USD|dollars?)?\)?$/i;
const FIRST_AMOUNT = /^([$€£]?\s?\d[\d,.]{2,})[\s:–—-]+(.+)$/;
/** After each value but the last in "Fans 1500: Lace fan 200, Paper fan 100 and Silk fan 300". */
const BETWEEN_ENTRIES =
  /(?<=\d{3}(?:[.,]\d\d)? ?[$€£]?\)?)(?:\s*[,;:|/&(\t]| [–—-]| and| {2}|\. )\s*(?:and )?(?=["“]?\p{L})/u;

/** `commasSplit` says that other lines put a bare comma before their value, as CSV does. */
export function readLine(line: string, commasSplit: boolean): Line {
  const start = /^[\s|,;]*/.exec(line)?.[0] ?? '';
  const indent = start.replace(/[\t|,;]/g, '    ').length;
  const rest = line.slice(start.length);
  const marker = MARKER.exec(rest)?.[0] ?? '';
  const text = rest.slice(marker.length);
  const unquoted = /",|,"/.test(text) ? cellsOf(text, ',').flat().join('\t') : text;
  return {
    indent,
    marker: marker
      .trim()
      .replace(/\d+/g, '1')
      .replace(/[a-z]+/g, 'a'),
    entries: hasContent(text) ? readEntries(unquoted.replace(/[\s,;|]+$/, ''), commasSplit) : [],
  };
}

export function readEntries(text: string, commasSplit = false): Phrase[] {
  const [name = '', value = '', ...more] = text.split(/\t+/);
  if (more.length === 0 && readAmount(value) !== null) return [{ name: tidy(name), value }];
  const parts = text.split(BETWEEN_ENTRIES).map((part) => readPhrase(part, commasSplit));
  // "Fiat 500, red $300" is one piece.
  const isOne =
    parts.some((part) => part.value === '') ||
    (parts[0]?.bare && !parts.at(-1)?.bare && parts.length < 3);
  return isOne ? [readPhrase(text, commasSplit)] : parts;
}

function readPhrase(phrase: string, commasSplit: boolean): Phrase {
  const text = phrase.replace(/(?<=[\d)])[.:]$/, '');
  const last = LAST_AMOUNT.exec(text);
  const isSigned = last !== null && hasCurrencySign(last[0]);
  const [, first = '', laterName] = FIRST_AMOUNT.exec(text) ?? [];
  const bareFirst = !hasCurrencySign(first);
  if (laterName && !(bareFirst ? last : isSigned)) {
    return { name: tidy(laterName), value: first, bare: bareFirst };
  }
  if (!last) return { name: tidy(text), value: '' };

  const value = last[0].trim();
  const before = text.slice(0, last.index);
  const name = tidy(before);
  const isSetApart = name === '' || /\S|\t|\s\s/.test(SEPARATOR.exec(before)?.[0] ?? '');
  const otherwise = isSetApart ? null : otherReading(name, value, commasSplit);
  return { name, value, bare: !isSigned && !isSetApart, ...(otherwise && { otherwise }) };
}

/** "Fans 1 500" may be "Fans 1" at 500. A narrow space only ever separates thousands. */
function otherReading(name: string, value: string, commasSplit: boolean) {
  const split = commasSplit ? /^(\d+)[ \u00a0,](\d{3}.*)$/ : /^(\d+)[ \u00a0](\d{3}.*)$/;
  const [, head, tail] = split.exec(value) ?? [];
  return head && tail ? { name: `${name} ${head}`, value: tail } : null;
}

function tidy(name: string): string {
  const trimmed = name
    .replace(SEPARATOR, '')
    .replace(WORD_FOR_VALUE, '')
    .trim()
    .replace(/\t+/g, ' | ')
    .replace(/\s+/g, ' ');
  return /^["“]([^"“”]*)["”]$/.exec(trimmed)?.[1] ?? trimmed;
}
