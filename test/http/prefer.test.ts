import { expect, test } from 'vitest';
import { prefersMinimal } from '../../src/http/prefer-header.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';

const server = useServer();
const prefer = 'return=minimal';

async function opening() {
  const table = await Table.start(server.api);
  return { table, seat: (await table.game()).waitingOn[0] };
}

test.each([
  ['return=minimal', true],
  ['Return = "minimal"', true],
  ['respond-async, wait=10,return=minimal; why="speed"', true],
  ['return=minimal, return=representation', true],
  ['return=representation, return=minimal', false],
  ['return=minimalist', false],
  ['wait=1; return=minimal', false],
  ['note="a,return=minimal,b"', false],
  ['return', false],
  ['', false],
])('Prefer: %s', (header, isMinimal) => {
  expect(prefersMinimal(header)).toBe(isMinimal);
});

test('a minimal answer is the seq, and a retry gets whichever answer it prefers', async () => {
  const { table, seat } = await opening();
  const key = { 'idempotency-key': 'once' };
  const first = await table.act(seat, { type: 'pass' }, { ...key, prefer });
  const game = await table.game(seat);
  expect([first.status, first.body]).toEqual([200, { seq: game.seq }]);
  expect(first.headers['preference-applied']).toBe(prefer);

  await table.act(game.waitingOn[0], { type: 'pass' });
  expect((await table.act(seat, { type: 'pass' }, { ...key, prefer })).body).toEqual(first.body);
  const whole = await table.act(seat, { type: 'pass' }, key);
  expect(whole.body).toEqual(game);
  expect(whole.headers).not.toHaveProperty('preference-applied');
});

test('a refusal, and any other route, answers in full', async () => {
  const { table, seat } = await opening();
  const refused = await table.act(seat, { type: 'bid', amount: 999_000 }, { prefer });
  const resigned = await table.players[seat].post(`${table.path}/resign`, {}, { prefer });
  expect(refused.body).toMatchObject({ code: 'illegal_action', legal: expect.any(Array) });
  expect(resigned.body.id).toBe(table.id);
  for (const { headers } of [refused, resigned])
    expect(headers).not.toHaveProperty('preference-applied');
});

test('a page on another origin may read Preference-Applied', async () => {
  const { table, seat } = await opening();
  const origin = 'https://client.example';
  const { headers } = await table.act(seat, { type: 'pass' }, { prefer, origin });
  expect(headers['access-control-expose-headers']).toContain('Preference-Applied');
});
