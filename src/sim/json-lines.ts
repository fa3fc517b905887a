import { parseBoundedJson } from '../base/json-bounds.js';
import { Refusal } from '../base/refusal.js';
import { LONGEST_BATCH, LONGEST_LINE_BYTES } from './limits.js';
import { errorAnswer, SimSession } from './session.js';

const NEWLINE = 0x0a;
/** A batch's answer is written in parts of about this length, as it may not fit in one string. */
const PART_LENGTH = 64 * 1024;

/** Answers each line of requests with one line. A blank line is skipped. */
export async function* answerLines(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const session = new SimSession();
  for await (const line of boundedLines(input)) {
    // Trimming also drops a BOM.
    const text = line?.toString().trim();
    if (text === '') continue;
    const asked = parseLine(text);
    if (asked instanceof Refusal) yield `${JSON.stringify(errorAnswer(asked))}\n`;
    else if (Array.isArray(asked)) yield* answerBatch(session, asked);
    else yield `${JSON.stringify(session.answer(asked))}\n`;
  }
}

function* answerBatch(session: SimSession, batch: readonly unknown[]): Generator<string> {
  let part = '[';
  for (const [index, asked] of batch.entries()) {
    part += (index > 0 ? ',' : '') + JSON.stringify(session.answer(asked));
    if (part.length < PART_LENGTH) continue;
    yield part;
    part = '';
  }
  yield `${part}]\n`;
}

function parseLine(text: string | undefined): unknown {
  if (text === undefined) {
    return new Refusal('too_large', `A line may have ${LONGEST_LINE_BYTES / 2 ** 20} MiB at most.`);
  }
  try {
    const asked = parseBoundedJson(text);
    if (!Array.isArray(asked) || asked.length <= LONGEST_BATCH) return asked;
    return new Refusal('too_large', `A batch may have ${LONGEST_BATCH} requests at most.`);
  } catch (error) {
    if (error instanceof Refusal) return error;
    const detail = text.includes('\0')
      ? 'This line looks like UTF-16: send UTF-8.'
      : `Each line must be a whole JSON request, or a list of them. ${String(error)}`;
    return new Refusal('invalid_request', detail);
  }
}

/** Null for a line that is too long. Not node:readline, which would keep all of it in memory. */
async function* boundedLines(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer | null> {
  let parts: Buffer[] = [];
  let length = 0;
  const add = (part: Buffer) => {
    length += part.length;
    if (length <= LONGEST_LINE_BYTES) parts.push(part);
  };
  const take = () => {
    const line = length <= LONGEST_LINE_BYTES ? Buffer.concat(parts) : null;
    parts = [];
    length = 0;
    return line;
  };

  for await (const chunk of input) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      yield take();
    }
    add(chunk.subarray(start));
  }
  yield take();
}
