import { expect, test } from 'vitest';
import { JSON_BOUNDS, parseBoundedJson } from '../../src/base/json-bounds.js';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

test('JSON may be nested up to the limit, and brackets in a string do not count', () => {
  expect(JSON.stringify(parseBoundedJson(nested(100)))).toBe(nested(100));
  const text = `\\"${nested(101)}`;
  expect(parseBoundedJson(JSON.stringify([text]))).toEqual([text]);
});

test.each([
  ['be nested 100 deep', () => nested(101)],
  ['have 2 million objects and arrays', () => `[${'{},'.repeat(JSON_BOUNDS.containers)}0]`],
  ['have 6 million values', () => `[${'0,'.repeat(JSON_BOUNDS.commas + 1)}0]`],
  ['have strings of 1 MiB', () => `"${'x'.repeat(JSON_BOUNDS.stringLength + 1)}"`],
])('JSON may %s at most', (limit, text) => {
  expect(() => parseBoundedJson(text())).toThrow(`JSON may ${limit} at most.`);
});
