import { expect, test } from 'vitest';
import { linesIn } from '../../src/base/lines.js';

const LIMITS = {
  longestLine: 10,
  lineTooLong: () => new Error('long'),
  tooMuchBlank: () => new Error('blank'),
};

async function read(...chunks: string[]) {
  const all = [];
  async function* stream() {
    yield* chunks;
  }
  for await (const lines of linesIn(stream(), LIMITS)) all.push(lines);
  return all.flat();
}

test('lines are the same wherever the chunks end', async () => {
  const text = '\ufeffone\r\n two \r\r\nthree\n\nfour';
  for (let at = 0; at <= text.length; at++) {
    const lines = await read(text.slice(0, at), text.slice(at));
    expect(lines, `at ${at}`).toEqual(['one', 'two', '', 'three', '', 'four']);
  }
});

test('a line or blank space that goes on too long is refused', async () => {
  await expect(read('123456', '789012')).rejects.toThrow('long');
  await expect(read('123456', '789012\n')).rejects.toThrow('long');
  await expect(read(...Array(3).fill('\n'.repeat(2 ** 19)))).rejects.toThrow('blank');
});
