import { expect, test } from 'vitest';
import { rowsWith } from '../../src/db/rows.js';
import { useServer } from '../support/server.js';

const server = useServer();

const rows = rowsWith({
  id: 'uuid',
  count: 'int',
  ms: 'float8',
  isOn: 'boolean',
  at: 'timestamp',
  words: 'text',
  data: 'json',
  seats: 'int[]',
});

function stored(sent) {
  return server.context.database.queries.$queryRaw`
    SELECT id::text, count, ms, "isOn", at, words, data::text, seats FROM ${rows(sent)} AS sent`;
}

test('rows arrive as they were sent, whatever their text holds', async () => {
  const sent = ['NULL', 'null', '', '?', '{a,b}', '"\\', 'a\tb\nc', "'; --", ' é😀 '].map(
    (words, count) => ({
      id: crypto.randomUUID(),
      count,
      ms: 1_798_000_000_123 + count,
      isOn: count % 2 === 0,
      at: '2027-01-02T03:04:05.678Z',
      words,
      data: { z: words, a: [null] },
      seats: [3, 1].slice(count % 3),
    }),
  );
  expect(await stored(sent)).toEqual(
    sent.map((row) => ({ ...row, at: new Date(row.at), data: JSON.stringify(row.data) })),
  );
});

test('null is NULL in a column of any type, and no rows are no rows', async () => {
  const names = ['id', 'count', 'ms', 'isOn', 'at', 'words', 'data', 'seats'];
  const empty = Object.fromEntries(names.map((name) => [name, null]));
  expect(await stored([empty])).toEqual([empty]);
  expect(await stored([])).toEqual([]);
});
