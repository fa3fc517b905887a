import { beforeAll, expect, test } from 'vitest';
import { useServer } from '../support/server.js';
import { spec } from '../support/spec.js';
import { Table } from '../support/table.js';

const server = useServer();
const GAME = { type: 'for-sale', seats: 3 };
const TWO_DAYS = 172_800;
let player;

beforeAll(async () => {
  player = await server.api.signUp();
});

/** What a model with the fields of all these schemas sends when none is set. */
function unset(...names: string[]) {
  const fields = names.flatMap((name) => Object.keys(spec.components.schemas[name].properties));
  return Object.fromEntries(fields.map((field) => [field, null]));
}

const create = (request) => player.ok('POST', '/v1/games', { ...GAME, ...request });

test('a move may have null for the fields of other moves, by REST and on the socket', async () => {
  const table = await Table.start(server.api);
  const action = { ...unset('BidAction', 'SelectAction', 'BuyAction'), type: 'pass' };
  const [first] = (await table.game()).waitingOn;
  const [second] = (await table.act(first, action)).body.waitingOn;

  const socket = await table.players[second].socket();
  const others = unset('AuthMessage', 'SubscribeMessage', 'ActMessage');
  socket.send({ ...others, type: 'act', ref: 1, gameId: table.id, action });
  await socket.next('ack');

  const passes = (await table.events()).filter(({ type }) => type === 'passed');
  expect(passes.map(({ data }) => data.seat)).toEqual([first, second]);
});

test('a game with null for every setting, at any depth, has the defaults', async () => {
  const options = unset('ForSaleChosenOptions', 'HighBidChosenOptions');
  const game = await create({ ...unset('NewForSaleGame'), ...GAME, options });
  expect(game).toMatchObject({
    turnSeconds: TWO_DAYS,
    visibility: 'public',
    options: (await create({})).options,
  });
});

test('so has a tournament', async () => {
  const league = { ...GAME, name: 'Nulls', format: 'league', rounds: 1 };
  const request = { ...unset('NewForSaleTournament'), ...league };
  expect((await player.ok('POST', '/v1/tournaments', request)).turnSeconds).toBe(TWO_DAYS);
});

test.each([
  { turnSeconds: 0 },
  { turnSeconds: 0, seed: null },
  { turnSeconds: null },
  { turnSeconds: null, name: null, reserveSeconds: null, quietHours: null },
])('%j is a game with no clock', async (request) => {
  expect((await create(request)).turnSeconds).toBeNull();
});

test('the documents do not let a generated model send a null turnSeconds', () => {
  expect(spec.components.schemas.NewForSaleGame.properties.turnSeconds.type).toBe('integer');
});

test.each([
  [{ seed: null, options: { edtion: null } }, 'options.edtion'],
  [{ seed: null, bots: [null] }, 'bots.0'],
  [{ seats: null }, 'seats'],
])('%j is refused by name', async (request, field) => {
  const { body } = await player.post('/v1/games', { ...GAME, ...request });
  expect(body.errors).toMatchObject([{ field }]);
});
