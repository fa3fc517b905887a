import { brokenBound, JSON_BOUNDS, type JsonBounds } from '../base/json-bounds.js';
import { linesIn, type LineLimits } from '../base/lines.js';
import { isRecord, Unreadable } from '../match/verify/fault.js';
import { describeJsonError } from './json-error.js';

/** One JSON document from the input, or the reason why it could not be parsed. */
export type Entry = {
  /** The line on which it starts, counting from 1. */
  readonly line: number;
  /** Whether some of its bytes were not text, and had to be replaced. */
  readonly garbled: boolean;
} & ({ readonly document: unknown } | { readonly unreadable: string });

/** In characters. The longest real games are a few megabytes, indented. */
const LONGEST_DOCUMENT = 64 * 1024 * 1024;

const NOT_JSON = 'This is not an Outcry export: it is not JSON.';
const TOO_LONG = 'This is not an Outcry export: it is far longer than any game.';

const LINE_LIMITS: LineLimits = {
  longestLine: LONGEST_DOCUMENT,
  lineTooLong: () => new Unreadable(TOO_LONG),
  tooMuchBlank: () =>
    new Unreadable('This is not an Outcry export: it has over a megabyte of blank space.'),
};

/** One JSON document however it is laid out, or one on each line. */
export async function* entriesIn(texts: AsyncIterable<string>): AsyncGenerator<Entry> {
  let line = 0;
  let onePerLine = false;
  let multiline: { line: number; text: string } | undefined;
  for await (const lines of linesIn(texts, LINE_LIMITS)) {
    for (const [index, text] of lines.entries()) {
      if (multiline) {
        multiline.text += `\n${lines.slice(index).join('\n')}`;
        if (multiline.text.length > LONGEST_DOCUMENT) throw new Unreadable(TOO_LONG);
        break;
      }
      line++;
      if (text === '') continue;
      const entry = parse(text, line);
      onePerLine ||= 'document' in entry && isRecord(entry.document);
      if (onePerLine) yield entry;
      else if ('document' in entry || opensJson(text)) multiline = { line, text };
      else throw new Unreadable(NOT_JSON);
    }
  }
  if (multiline) yield parse(multiline.text.trim(), multiline.line);
  else if (!onePerLine) throw new Unreadable('It is empty.');
}

function parse(text: string, line: number): Entry {
  const garbled = text.includes('\ufffd');
  const broken = brokenBound(text, JSON_BOUNDS);
  if (broken) return { line, garbled, unreadable: whyOutOfBounds(text, broken) };
  try {
    return { line, garbled, document: JSON.parse(text) };
  } catch {
    const why = opensJson(text) ? describeJsonError(text, line) : null;
    return { line, garbled, unreadable: why ?? NOT_JSON };
  }
}

function opensJson(text: string): boolean {
  return /^[{[]/.test(text);
}

function whyOutOfBounds(text: string, broken: keyof JsonBounds): string {
  if (!opensJson(text)) return NOT_JSON;
  return broken === 'depth'
    ? 'This is not an Outcry export: it is nested far deeper than any game.'
    : TOO_LONG;
}
