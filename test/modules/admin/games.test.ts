import { randomUUID } from 'node:crypto';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { rebuildProjections } from '../../../src/cli/modules.js';
import { Outcry } from '../../../src/client/index.js';
import { verify } from '../../../src/match/verify/index.js';
import { loadPosition } from '../../../src/sim/load.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { useNoticeServer } from '../../support/notices.js';
import { meekAction, Table } from '../../support/table.js';
import { Contest } from '../../support/tournaments.js';

const { server, clock, addPush } = await useNoticeServer({ ADMIN_KEY });
let admin;
beforeAll(async () => void (admin = await signUpAdmin(server.api)));

const cancel = (id) => admin.post(`/v1/admin/games/${id}/cancel`);
const summaryOf = async (id) =>
  (await admin.read('/v1/admin/games')).items.find((game) => game.id === id);

test('an admin renames a private game, and sees only its summary', async () => {
  const table = await Table.start(server.api, { name: 'Typo', visibility: 'private' });

  const answer = await admin.ok('PATCH', `/v1/admin/games/${table.id}`, { name: 'Fixed' });

  expect(answer).toEqual(await summaryOf(table.id));
  expect((await table.game()).name).toBe('Fixed');
  expect(await codeOf(admin.get(table.path))).toBe('not_found');
  expect(await codeOf(admin.send('PATCH', `/v1/admin/games/${randomUUID()}`, {}))).toBe(
    'not_found',
  );
});

test('a cancelled lobby ends its invitations, and verifies', async () => {
  const [creator, invitee] = await server.api.signUpMany(2);
  const { id } = await creator.ok('POST', '/v1/games', {
    type: 'for-sale',
    seats: 3,
    invitees: [invitee.id],
  });

  expect((await cancel(id)).body).toMatchObject({ status: 'cancelled', expiresAt: null });

  expect((await invitee.read('/v1/me/invitations')).items).toEqual([]);
  expect(verify(await creator.read(`/v1/games/${id}/export`)).status).toBe('verified');
  expect(await codeOf(cancel(id))).toBe('wrong_status');
});

test.each([
  ['for-sale', 'an auction', () => true],
  [
    'for-sale',
    'a sealed round',
    ({ state, waitingOn }) => state.phase === 'selling' && waitingOn.length === 2,
  ],
  ['high-bid', 'an auction', ({ state }) => state.phase === 'auction'],
])('a rated game of %s is cancelled in %s', async (type, _, isThere) => {
  const settings = { type, rated: true, visibility: 'private', reserveSeconds: 60 };
  const table = await Table.start(server.api, settings);
  const { id, path, players } = table;
  const [me] = players;
  const [seat] = (await table.playUntil(isThere)).waitingOn;
  const move = meekAction(await table.game(seat));
  await me.ok('POST', `${path}/pause`, { until: new Date(clock.now() + 3600_000).toISOString() });
  const phone = await addPush(me, { notices: ['gameOver'] });
  const socket = new Outcry({ url: server.url, token: me.token }).connect();
  onTestFinished(() => socket.close());
  let heard;
  socket.follow(id, { onUpdate: (game) => (heard = game) });
  await eventually(() => expect(heard.status).toBe('active'));

  const { body } = await cancel(id);

  const over = { status: 'cancelled', result: null, waitingOn: [], deadline: null };
  expect(body).toEqual({ ...(await summaryOf(id)), ...over });
  expect(await codeOf(admin.get(`${path}/export`))).toBe('not_found');
  expect((await admin.read('/v1/admin/log?limit=1')).items).toMatchObject([
    { action: 'gameCancelled', gameId: id, admin: { id: admin.id } },
  ]);
  await eventually(() =>
    expect(heard).toMatchObject({ ...over, pauseProposal: null, you: { prompt: null } }),
  );
  expect((await phone.push(1)).payload.body).toContain('An admin cancelled the game');
  expect(await codeOf(table.act(seat, move))).toBe('wrong_status');
  expect((await players[seat].read('/v1/me/turns')).items).toEqual([]);
  expect((await me.read('/v1/games?mine=true&status=active')).items).toEqual([]);
  expect(await me.read(`${path}/rating-changes`)).toMatchObject({ status: 'unrated', changes: [] });
  expect(await codeOf(me.get(`${path}/review`))).toBe('wrong_status');
  expect((await me.read(`${path}?text=true&seat=1`)).text.stage).toBe('Cancelled');
  const { items } = await me.read(`${path}/events?limit=1000&text=true`);
  expect(items.at(-1).text).toContain('An admin cancelled');

  const exported = await me.read(`${path}/export`);
  expect(exported.events.at(-1).data).toEqual({ reason: 'admin' });
  expect(verify(exported).status).toBe('verified');
  expect(loadPosition(exported, exported.game.seq).match.waitingOn).toContain(seat);
  await rebuildProjections(server.context.database, () => undefined);
  expect(await summaryOf(id)).toEqual(body);
});

test('a standing order ends with its cancelled game', async () => {
  const table = await Table.start(server.api);
  const { waitingOn, state } = await table.game();
  const player = table.players[(waitingOn[0] + 1) % 3];
  await player.ok('PUT', `${table.path}/order`, { auction: state.auction, max: 3000 });

  await cancel(table.id);

  expect((await player.read(table.path)).you.order).toBeNull();
});

test("a finished game stays, and a tournament's game points to the tournament", async () => {
  const contest = await Contest.start(server.api, 3);
  const [gameId] = (await contest.read()).rounds[0].gameIds;
  expect((await cancel(gameId)).body).toMatchObject({
    code: 'forbidden',
    detail: expect.stringContaining('cancel the tournament, or remove its players'),
  });

  const { id } = await Table.start(server.api, {}, contest.players);
  await contest.concede(id);
  expect(await codeOf(cancel(id))).toBe('wrong_status');
});
