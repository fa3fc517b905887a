import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerLines } from '../../src/sim/json-lines.js';
import { LONGEST_LIST, LONGEST_LINE_BYTES } from '../../src/sim/limits.js';
import { SimSession } from '../../src/sim/session.js';

const START = { op: 'start', type: 'for-sale', seed: 1 };

async function answersTo(...chunks: (string | Buffer)[]) {
  const written = await text(answerLines(Readable.from(chunks.map((one) => Buffer.from(one)))));
  return written
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('a list is answered in order, and one failure leaves the rest', async () => {
  const list = [
    START,
    { op: 'clone', id: 1 },
    { op: 'step', id: 2, action: { type: 'bid', amount: 1 } },
    { op: 'play', id: 2, bots: 'steady' },
    { op: 'playout', id: 1, bots: 'steady' },
    { op: 'ask', id: 1, bot: 'expert', seed: 'x' },
    { op: 'actions', id: 1 },
    { op: 'view', id: 1, seat: null, after: 5 },
    { op: 'free', ids: [1, 7] },
    { op: 'view', id: 1 },
  ];
  const [answers] = await answersTo(JSON.stringify(list));
  const [start, clone, illegal, played, playout, asked, { actions }, view, freed, gone] = answers;
  expect(start).toMatchObject({ id: 1, result: null, legal: [{ type: 'bid' }, { type: 'pass' }] });
  expect(clone).toEqual({ ...start, id: 2 });
  expect(illegal.error).toMatchObject({ code: 'illegal_action', legal: start.legal });
  expect(playout.wins[played.result.winners[0]]).toBe(1);
  expect(actions).toContainEqual(asked.action);
  expect(view).toMatchObject({ game: { you: null }, events: [{ seq: 6 }, { seq: 7 }] });
  expect(freed).toEqual({ held: 1 });
  expect(gone.error.code).toBe('not_found');
});

test('lines may come in any pieces, with a BOM, CRLF, blank lines and no last line end', async () => {
  const bytes = Buffer.from(`\ufeff${JSON.stringify({ ...START, seed: 'é' })}\r\n\r\n[]`);
  const whole = await answersTo(bytes);
  expect(whole).toMatchObject([{ id: 1 }, []]);
  expect(await answersTo(...[...bytes].map((byte) => Buffer.of(byte)))).toEqual(whole);
});

test('a long answer is still one line', async () => {
  const [answers] = await answersTo(
    JSON.stringify([START, ...Array(99).fill({ op: 'view', id: 1 })]),
  );
  expect(answers).toHaveLength(100);
});

test("a batch's bytes follow its line, and are laid out as that says", async () => {
  const asked = [{ op: 'startBatch', type: 'for-sale', rows: [{ seed: 1 }, { seed: 1 }] }, START];
  const lines = asked.map((one) => Buffer.from(`${JSON.stringify(one)}\n`));
  const written = await buffer(answerLines(Readable.from(lines)));

  const start = written.indexOf('\n') + 1;
  const { arrays, bytes } = JSON.parse(written.subarray(0, start).toString());
  const next = JSON.parse(written.subarray(start + bytes).toString());
  const place = (name) => arrays.find((one) => one.name === name);
  expect(place('seats')).toMatchObject({ dtype: 'int32', shape: [2] });
  expect(written.readInt32LE(start + place('seats').offset + 4)).toBe(next.seat);
  const mask = written.subarray(start + place('masks').offset + 59).subarray(0, 59);
  expect(mask.join('')).toBe('1'.repeat(1 + 18).padEnd(59, '0'));
});

test.each([
  ['not JSON', 'hello', 'a whole JSON request'],
  ['UTF-16', Buffer.from('{}', 'utf16le'), 'send UTF-8'],
  ['no object', '7', 'request: Invalid input'],
  ['an unknown op', '{"op":"stop"}', 'op: '],
  ['a misspelt field', '{"op":"start","type":"for-sale","sets":3}', 'Unrecognized key: "sets"'],
  ['a missing field', '{"op":"step","id":1}', 'action: '],
  ['an unknown game', '{"op":"start","type":"chess"}', 'for-sale'],
  ['too many seats', '{"op":"start","type":"high-bid","seats":1000000000}', 'seats 2 to 4'],
  ['bad options', '{"op":"start","type":"for-sale","options":{"edition":1}}', 'options.edition'],
  ['null options', '{"op":"start","type":"for-sale","options":null}', 'options: '],
  ['an unknown bot', '{"op":"play","id":1,"bots":"best"}', 'is one of random, steady, expert'],
  ['too long a list', JSON.stringify(Array(LONGEST_LIST + 1).fill(0)), 'A list may have'],
  ['nested too deep', '['.repeat(101) + ']'.repeat(101), 'nested 100 deep at most'],
  ['too long', Buffer.alloc(LONGEST_LINE_BYTES + 1, 'x'), '64 MiB at most'],
])('a line that is %s gets an error, and the next an answer', async (_, line, cause) => {
  const [refused, next] = await answersTo(line, '\n', JSON.stringify(START));
  expect(refused.error.detail).toContain(cause);
  expect(next.id).toBe(1);
});

test('games are refused past the limit, until some are freed', () => {
  const session = new SimSession(2);
  session.answer(START);
  const sample = { op: 'sample', ...session.answer({ op: 'view', id: 1 }), count: 2 };
  expect(session.answer(sample).error.code).toBe('limit_reached');
  expect(session.answer({ op: 'free', ids: [1] })).toEqual({ held: 0 });
  expect(session.answer(sample).samples).toHaveLength(2);
  expect(session.answer(START).error.code).toBe('limit_reached');
});

test('no value in any field is an internal error', () => {
  const session = new SimSession();
  session.answer({ op: 'start', type: 'high-bid', seed: 1 });
  session.answer({ op: 'startBatch', type: 'high-bid', size: 1, seed: 1 });
  const requests = [
    { ...START, seats: 3, options: {} },
    { op: 'sample', ...session.answer({ op: 'view', id: 1 }), count: 1 },
    { op: 'load', export: {}, seq: 1 },
    { op: 'playout', id: 1, action: { type: 'bid', amount: 50 }, seat: 0, bots: 'steady' },
    { op: 'view', id: 1, seat: 0, after: 0 },
    { op: 'encode', ...session.answer({ op: 'view', id: 1 }), picks: [] },
    { op: 'startBatch', type: 'for-sale', rows: [{ seed: 1, game: { number: 0, moves: [0] } }] },
    { op: 'startBatch', type: 'for-sale', size: 1, bots: [null, 'random', 'random'] },
    { op: 'stepBatch', id: 2, actions: [{ type: 'pass' }] },
    { op: 'observe', id: 2, row: 0, seat: 0 },
    { op: 'row', id: 2, row: 0, ended: true },
  ];
  const pathsIn = (value) =>
    typeof value !== 'object' || value === null
      ? []
      : Object.keys(value).flatMap((key) => [
          [key],
          ...(key === 'catalogue' ? [] : pathsIn(value[key]).map((path) => [key, ...path])),
        ]);
  const places = requests.flatMap((asked) => pathsIn(asked).map((path) => ({ asked, path })));
  const anyValue = fc.oneof(fc.integer({ min: -1, max: 9 }), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(fc.constantFrom(...places), anyValue, ({ asked, path }, value) => {
      const copy = structuredClone(asked);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
      expect(session.answer(copy).error?.code).not.toBe('internal');
    }),
    { seed: 1, numRuns: 2500 },
  );
});
