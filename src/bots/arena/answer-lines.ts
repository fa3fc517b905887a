import type { Readable } from 'node:stream';
import { parseBoundedJson } from '../../base/json-bounds.js';
import { linesIn, type LineLimits } from '../../base/lines.js';
import { Refusal } from '../../base/refusal.js';
import { BotError, quote } from './arena-bot.js';

const ADVICE = 'Print anything else to stderr.';

const LINE_LIMITS: LineLimits = {
  longestLine: 1024 * 1024,
  lineTooLong: () =>
    new BotError(`wrote over 1 MiB on one line. End each answer with a newline. ${ADVICE}`),
  tooMuchBlank: () => new BotError(`wrote over 1 MiB of blank space. ${ADVICE}`),
};

/** A bot's lines that are not blank. They are read only when asked for, so a flood takes no memory. */
export async function* linesFrom(output: Readable): AsyncGenerator<string, undefined> {
  for await (const lines of linesIn(output.setEncoding('utf8'), LINE_LIMITS)) {
    yield* lines.filter((line) => line !== '');
  }
}

/** Throws a BotError if the line is not JSON, or says that the bot gives up. */
export function parseAnswer(line: string): unknown {
  let answer: unknown;
  try {
    answer = parseBoundedJson(line);
  } catch (error) {
    const why = error instanceof Refusal ? `but ${error.message}` : `which is not JSON. ${ADVICE}`;
    throw new BotError(`wrote ${quote(line)}, ${why}`);
  }
  if (typeof answer === 'object' && answer !== null && 'error' in answer) {
    const { error } = answer;
    throw new BotError(`failed: ${typeof error === 'string' ? error : quote(error)}`);
  }
  return answer;
}
