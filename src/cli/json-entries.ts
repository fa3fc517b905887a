import { parseBoundedJson } from '../base/json-bounds.js';
import { linesIn, type LineLimits } from '../base/lines.js';
import { Refusal } from '../base/refusal.js';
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
const TOO_LONG = `This is not an Outcry export: it is far longer than any game, at over ${LONGEST_DOCUMENT / 2 ** 20} MiB.`;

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
  try {
    return { line, garbled, document: parseBoundedJson(text) };
  } catch (error) {
    return { line, garbled, unreadable: whyUnreadable(text, line, error) };
  }
}

function whyUnreadable(text: string, line: number, error: unknown): string {
  if (!opensJson(text)) return NOT_JSON;
  if (error instanceof Refusal) return `This is not an Outcry export: ${error.message}`;
  return describeJsonError(text, line) ?? NOT_JSON;
}

function opensJson(text: string): boolean {
  return /^[{[]/.test(text);
}
