import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { isRecord, Unreadable } from '../match/verify/fault.js';
import { codeOf } from '../db/errors.js';
import { findJsonError } from './json-error.js';
import { decodeTextStream } from './text.js';

/** One JSON document from the input, or the reason why it could not be parsed. */
export type Entry = {
  /** The line on which it starts, counting from 1. */
  readonly line: number;
  /** Whether some of its bytes were not text, and had to be replaced. */
  readonly garbled: boolean;
} & ({ readonly document: unknown } | { readonly unreadable: string });

/** In characters. The longest real games are a few megabytes, indented. */
const LONGEST_DOCUMENT = 64 * 1024 * 1024;
const FETCH_SECONDS = 60;

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file. A URL must start with http:// or https://.',
  EISDIR: 'This is a folder: name the files in it.',
  EACCES: 'You have no permission to read this file.',
};

/**
 * Reads a file, a URL or `-`: one JSON document however it is laid out, or one on each line.
 * Lines are read as they come, so a file of many games need not fit in memory.
 */
export async function* readEntries(
  source: string,
  token: string | undefined,
): AsyncGenerator<Entry> {
  try {
    yield* entriesOf(linesOf(decodeTextStream(await open(source, token))));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(explain(error));
  }
}

async function open(source: string, token: string | undefined): Promise<AsyncIterable<Uint8Array>> {
  if (source === '-') return process.stdin;
  if (!/^https?:\/\//i.test(source)) return createReadStream(source);

  // Checked here because fetch's own error would print the token.
  if (token && !/^[!-~]+$/.test(token))
    throw new Unreadable('The token holds characters that no token has: copy it again.');
  const response = await fetch(source, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.timeout(FETCH_SECONDS * 1000),
  });
  if (response.ok) return response.body ?? Readable.from([]);

  const problem: unknown = await response.json().catch(() => null);
  const detail =
    isRecord(problem) && typeof problem.detail === 'string' ? `: ${problem.detail}` : '.';
  const hint =
    response.status === 404 && !token
      ? " A private game needs a player's token, in --token or OUTCRY_TOKEN."
      : '';
  throw new Unreadable(`The server answered ${response.status}${detail}${hint}`);
}

/** Not node:readline, which has no limit on the length of a line. */
async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let partial = '';
  for await (const text of texts) {
    const lines = text.split('\n');
    lines[0] = partial + (lines[0] ?? '');
    partial = withinLimit(lines.pop() ?? '');
    yield* lines;
  }
  yield partial;
}

async function* entriesOf(lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  let line = 0;
  let onePerLine = false;
  let multiline: { line: number; text: string } | undefined;
  for await (const raw of lines) {
    line++;
    // Trimming also drops the BOMs that concatenating files leaves at the starts of lines.
    const text = raw.trim();
    if (multiline) multiline.text = withinLimit(`${multiline.text}\n${text}`);
    else if (text !== '') {
      const entry = parse(text, line);
      onePerLine ||= 'document' in entry && isRecord(entry.document);
      if (onePerLine) yield entry;
      else multiline = { line, text };
    }
  }
  if (multiline) yield parse(multiline.text.trim(), multiline.line);
  else if (!onePerLine) throw new Unreadable('It is empty.');
}

function parse(text: string, line: number): Entry {
  const garbled = text.includes('\ufffd');
  try {
    return { line, garbled, document: JSON.parse(text) };
  } catch {
    return { line, garbled, unreadable: whyNotJson(text, line) };
  }
}

function whyNotJson(text: string, line: number): string {
  const error = /^[{[]/.test(text) ? findJsonError(text) : null;
  if (!error) return 'This is not an Outcry export: it is not JSON.';
  switch (error.kind) {
    case 'cutShort':
      return 'The JSON stops in the middle, so the file was cut short: download it again.';
    case 'trailingText':
      return 'More follows the first JSON document. Several exports must be one to a line, as `jq -c .` writes them.';
    case 'tooDeep':
      return 'This is not an Outcry export: it is nested far deeper than any game.';
    case 'damaged': {
      const damagedLine = line + text.slice(0, error.offset).split('\n').length - 1;
      return `The JSON is damaged on line ${damagedLine}: ${error.reason}.`;
    }
  }
}

function withinLimit(text: string): string {
  if (text.length <= LONGEST_DOCUMENT) return text;
  throw new Unreadable('This is not an Outcry export: it is far longer than any game.');
}

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'TimeoutError')
    return `The server did not send it within ${FETCH_SECONDS} seconds.`;
  const code = codeOf(error);
  // fetch hides the reason, such as a refused connection, in `cause`.
  if (error.cause) return `It could not be fetched: ${explain(error.cause)}`;
  return FILE_ERRORS[code] ?? (error.message || code);
}
