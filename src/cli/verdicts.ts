import { UNPRINTABLE } from '../base/unprintable.js';
import { Unreadable } from '../match/verify/fault.js';
import { verify, type Fault, type Verdict } from '../match/verify/index.js';
import type { Entry } from './json-entries.js';
import { readEntries } from './verify-input.js';
import { tokensFor, type TokenFor } from './verify-token.js';

// How `outcry verify` and `outcry review` both read exports, and word what is wrong with one.

export interface SourceFlags {
  readonly token?: string;
  readonly commitment?: string;
}

const LONGEST_LINE = 600;
const MAX_UNREADABLE_IN_A_ROW = 100;

export const SOURCE_HELP =
  "a file of one export or one on each line, an export's URL, or - for stdin";

interface Finding {
  readonly place: string;
  readonly verdict: Verdict;
  readonly document?: unknown;
}

export async function* verdictsOn(
  sources: readonly string[],
  { token, commitment }: SourceFlags,
): AsyncGenerator<Finding> {
  const tokenFor = tokensFor(sources, token);
  for (const source of sources) yield* verdictsOnSource(source, tokenFor, commitment);
}

async function* verdictsOnSource(
  source: string,
  tokenFor: TokenFor,
  commitment: string | undefined,
): AsyncGenerator<Finding> {
  const name = source === '-' ? 'stdin' : source;
  let unreadable = 0;
  try {
    for await (const entry of readEntries(source, tokenFor)) {
      const place = entry.line > 1 ? `${name}:${entry.line}` : name;
      const verdict = verdictOn(entry, commitment);
      yield { place, verdict, document: 'document' in entry ? entry.document : undefined };
      unreadable = verdict.status === 'unreadable' ? unreadable + 1 : 0;
      if (unreadable === MAX_UNREADABLE_IN_A_ROW) {
        throw new Unreadable(`Gave up after ${unreadable} unreadable lines in a row.`);
      }
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    yield { place: name, verdict: { status: 'unreadable', message: error.message } };
  }
}

function verdictOn(entry: Entry, commitment: string | undefined): Verdict {
  if ('unreadable' in entry) return { status: 'unreadable', message: entry.unreadable };
  const verdict = verify(entry.document);
  if (verdict.status === 'wrong' && entry.garbled) {
    const message = `${verdict.fault.message} (some of the file is not UTF-8 or UTF-16 text, which may be the cause)`;
    return { status: 'wrong', fault: { ...verdict.fault, message } };
  }
  if (verdict.status !== 'verified' || commitment === undefined) return verdict;

  const found = verdict.match.terms.commitment;
  if (found === commitment) return verdict;
  const message = `found "${found}", expected "${commitment}"`;
  return {
    status: 'wrong',
    fault: { seq: 1, type: 'gameCreated', field: 'data.commitment', message },
  };
}

export function describeFault({ seq, type, field, message }: Fault): string {
  if (seq === null) return `${field ?? 'the export'} disagrees with the events: ${message}`;
  const event = type === null ? `event ${seq}` : `event ${seq} (${type.slice(0, 40)})`;
  return field === null ? `${event}: ${message}` : `${event}, ${field}: ${message}`;
}

/**
 * Escapes control characters, so that a file cannot send terminal commands or forge a report line.
 */
export function printable(text: string): string {
  const line = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
  return line.replace(
    new RegExp(UNPRINTABLE, 'gu'),
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
