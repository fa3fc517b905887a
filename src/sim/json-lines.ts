import { parseBoundedJson } from '../base/json-bounds.js';
import { Refusal } from '../base/refusal.js';
import { LONGEST_LIST, LONGEST_LINE_BYTES } from './limits.js';
import { AnswerWithBytes, errorAnswer, SimSession } from './session.js';

const NEWLINE = 0x0a;
/** A list's answer is written in parts of about this length, as it may not fit in one string. */
const PART_LENGTH = 64 * 1024;

/** Answers on standard output until standard input ends, or nobody reads any more. */
export async function serveSimulator(): Promise<void> {
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE') console.error(`outcry: Cannot write the output. ${message}`);
    process.exit(code === 'EPIPE' ? 0 : 1);
  });
  for await (const part of answerLines(process.stdin)) {
    await new Promise((written) => process.stdout.write(part, written));
  }
}

/** Answers each line of requests with one line, and any bytes. A blank line is skipped. */
export async function* answerLines(input: AsyncIterable<Buffer>) {
  const session = new SimSession();
  for await (const line of boundedLines(input)) {
    // Trimming also drops a BOM.
    const text = line?.toString().trim();
    if (text === '') continue;
    const asked = parseLine(text);
    if (Array.isArray(asked)) {
      yield* answerList(session, asked);
      continue;
    }
    const answer = asked instanceof Refusal ? errorAnswer(asked) : session.answer(asked);
    const written = `${JSON.stringify(answer)}\n`;
    // In one write, so that the reader wakes once.
    yield answer instanceof AnswerWithBytes
      ? Buffer.concat([Buffer.from(written), answer.bytes])
      : written;
  }
}

function* answerList(session: SimSession, list: readonly unknown[]): Generator<string> {
  let part = '[';
  for (const [index, asked] of list.entries()) {
    part += (index > 0 ? ',' : '') + JSON.stringify(session.answer(asked, true));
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
    if (!Array.isArray(asked) || asked.length <= LONGEST_LIST) return asked;
    return new Refusal('too_large', `A list may have ${LONGEST_LIST} requests at most.`);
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
