import { describe, expect, test } from 'vitest';
import { rebuildProjections } from '../../../src/cli/modules.js';
import { verify } from '../../../src/match/verify/index.js';
import { SimGame } from '../../../src/sim/index.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { useNoticeServer } from '../../support/notices.js';
import { Table } from '../../support/table.js';
import { tablesHolding } from '../../support/tables-holding.js';

const { server, addWebhook, addEmail, smtp, drained } = await useNoticeServer({ ADMIN_KEY });

const DUEL = { type: 'high-bid', seats: 2, sit: false, visibility: 'private', turnSeconds: null };
const idsIn = async (api, path) => (await api.read(path)).items.map(({ id }) => id);

async function hosted(terms = {}) {
  const [host, ...guests] = await server.api.signUpMany(3);
  const game = await host.ok('POST', '/v1/games', { ...DUEL, ...terms });
  const table = new Table(game.id, guests);
  const join = (player) => player.ok('POST', `${table.path}/join`, { invite: game.invite });
  async function fill() {
    for (const guest of guests) await join(guest);
  }
  async function end() {
    await guests[0].ok('POST', `${table.path}/resign`);
    await guests[1].ok('POST', `${table.path}/finish`);
  }
  return { host, guests, game, table, path: table.path, join, fill, end };
}

test('a host runs a private lobby without a seat, and the game verifies', async () => {
  const { host, guests, game, path, join } = await hosted({ seats: 4, seating: 'random' });
  const [first, second] = guests;
  expect(game).toMatchObject({ players: [], you: null, host: { id: host.id, name: host.name } });
  expect((await server.api.read(`/v1/invites/${game.invite}`)).host.id).toBe(host.id);
  expect((await host.read(`${path}?text=true`)).text.position[0]).toBe(`Hosted by ${host.name}.`);

  await host.ok('POST', `${path}/invitations`, { playerId: second.id });
  await host.ok('DELETE', `${path}/invitations/${second.id}`);
  await host.ok('POST', `${path}/bots`, { level: 'random' });
  await host.ok('DELETE', `${path}/bots/0`);

  // Seat 0 is a guest's like any other.
  await join(first);
  for (const command of ['start', 'cancel'])
    expect(await codeOf(first.post(`${path}/${command}`))).toBe('forbidden');
  expect((await first.ok('POST', `${path}/leave`)).status).toBe('lobby');
  await join(first);
  await host.ok('DELETE', `${path}/players/0`);
  expect(await codeOf(first.post(`${path}/join`, { invite: game.invite }))).toBe('forbidden');

  expect((await host.post(`${path}/start`)).body.detail).toContain('needs 2 players and has 0');
  await host.ok('POST', `${path}/bots`, { level: 'random' });
  await join(second);
  expect(await host.ok('POST', `${path}/start`)).toMatchObject({ status: 'active', you: null });
  await second.ok('POST', `${path}/resign`);
  expect((await host.read(`${path}?wait=50`)).status).toBe('finished');

  const exported = await host.read(`${path}/export`);
  expect(exported.game.invite).toBeNull();
  expect(verify(exported).status).toBe('verified');
  expect(verify({ ...exported, game: { ...exported.game, host: null } }).fault.field).toBe(
    'game.host',
  );
  expect(SimGame.load(exported).view().host.id).toBe(host.id);
});

test.each([
  [{ entropy: 'mine' }, 'entropy', 'comes with a seat'],
  [{ bots: ['random', 'random', 'random'] }, 'bots', 'at most 2 fit at 2 seats'],
  [{ rated: true, bots: ['random'] }, 'rated', 'takes no built-in bot'],
  [{ rated: true, seed: 'known' }, 'rated', 'takes no `seed`'],
])('%j is refused', async (terms, field, message) => {
  const { body } = await (await server.api.signUp()).post('/v1/games', { ...DUEL, ...terms });
  expect(body.errors).toEqual([{ field, message: expect.stringContaining(message) }]);
});

test('a host is told just what a spectator is, and can do no more', async () => {
  const { host, table, path, fill } = await hosted({ visibility: 'public' });
  await fill();
  const { seq } = await table.playUntil(
    ({ state, waitingOn }) => state.phase === 'sealed' && waitingOn.length === 1,
  );
  await table.players[0].ok('POST', `${path}/chat`, { text: 'between us' });

  for (const end of ['?text=true', `?atSeq=${seq - 1}`, '/events?text=true&limit=1000'])
    expect(await host.read(path + end)).toEqual(await server.api.read(path + end));
  const [own, anyone] = [await host.socket(), await server.api.socket()];
  own.send({ type: 'subscribe', gameId: table.id, after: 0, chatAfter: 0 });
  expect(await own.next('update')).toEqual(await anyone.subscribe(table.id, 0));
  await table.players[1].ok('POST', `${path}/chat`, { text: 'quite' });
  await own.caughtUp();
  expect(own.received.map(({ type }) => type)).toEqual(['ready', 'update']);

  for (const answer of [
    host.get(`${path}/chat`),
    host.post(`${path}/chat`, { text: 'hello' }),
    host.post(`${path}/actions`, { type: 'sealedBid', amount: 0 }),
    host.post(`${path}/resign`),
  ])
    expect(await codeOf(answer)).toBe('not_seated');
  expect(await codeOf(host.get(`${path}?seat=0`))).toBe('wrong_status');

  const [sample] = SimGame.sample(await table.game(), await table.events(), { seed: 'hosted' });
  expect(sample.view(0).state).toEqual((await table.game()).state);
});

test('a private game stays open to its host alone, and among their own games', async () => {
  const { host, game, path, fill, end } = await hosted();
  const socket = await host.socket();
  await socket.subscribe(game.id);
  await fill();
  await socket.next('update', (update) => update.game.status === 'active');
  expect(await codeOf((await server.api.signUp()).get(path))).toBe('not_found');
  expect((await host.read(`/v1/invites/${game.invite}`)).id).toBe(game.id);
  expect(await idsIn(host, '/v1/games?mine=true&status=active')).toEqual([game.id]);
  expect(await idsIn(host, '/v1/me/turns')).toEqual([]);
  await end();

  const download = async (query) => {
    const headers = { authorization: `Bearer ${host.token}` };
    return (await fetch(`${server.url}/v1/exports?${query}`, { headers })).text();
  };
  expect(await download('')).toContain(game.id);
  expect(await download(`player=${host.id}`)).toBe('');
  expect((await host.read('/v1/me/export')).games).toMatchObject([{ id: game.id }]);

  await server.context.database.queries.$executeRawUnsafe('DELETE FROM seats');
  await rebuildProjections(server.context.database, () => undefined);
  expect(await idsIn(host, '/v1/games?mine=true')).toEqual([game.id]);
});

test("a rated game rates only its players, and is not on its host's profile", async () => {
  const { host, guests, game, table, fill, end } = await hosted({
    rated: true,
    visibility: 'public',
  });
  await fill();
  await table.playUntil(({ seq }) => seq > 20);
  await end();
  const ratingsOf = async ({ id }) => (await server.api.read(`/v1/players/${id}/ratings`)).items;
  await eventually(async () => expect(await ratingsOf(guests[0])).toHaveLength(1));
  expect(await ratingsOf(host)).toEqual([]);
  expect(await idsIn(server.api, `/v1/players/${guests[0].id}/games`)).toEqual([game.id]);
  expect(await idsIn(server.api, `/v1/players/${host.id}/games`)).toEqual([]);
});

test("a rematch is the players' own", async () => {
  const { host, guests, path, fill, end } = await hosted();
  await fill();
  await end();
  expect(await codeOf(host.post(`${path}/rematch`))).toBe('not_seated');
  const rematch = await guests[1].ok('POST', `${path}/rematch`);
  expect(rematch).toMatchObject({ host: null, reservedFor: guests.map(({ id }) => id) });
  expect(await codeOf(host.get(`/v1/games/${rematch.id}`))).toBe('not_found');
});

test('a host may take a seat and give it up, and reads no chat from before it', async () => {
  const { host, guests, game, path, join } = await hosted({ seats: 3, visibility: 'public' });
  await join(guests[0]);
  await guests[0].ok('POST', `${path}/chat`, { text: 'before' });
  expect((await join(host)).you.seat).toBe(1);
  expect((await host.read(`${path}/chat`)).items).toEqual([]);
  expect((await host.send('DELETE', `${path}/players/1`)).body.detail).toContain('leave it');

  expect(await host.ok('POST', `${path}/leave`)).toMatchObject({ status: 'lobby', you: null });
  expect(await idsIn(host, '/v1/games?mine=true')).toEqual([game.id]);
  await host.ok('POST', `${path}/cancel`);
  expect(verify(await host.read(`${path}/export`)).status).toBe('verified');
});

test('a host who sits down in a private lobby reads no chat from before, though a guest does', async () => {
  const { host, guests, path, join } = await hosted({ seats: 4 });
  await join(guests[0]);
  await guests[0].ok('POST', `${path}/chat`, { text: 'before' });
  await join(guests[1]);
  await join(host);

  expect((await host.read(`${path}/chat`)).items).toEqual([]);
  expect((await guests[1].read(`${path}/chat`)).items).toMatchObject([{ text: 'before' }]);
});

test("a host's block closes their lobby to that player", async () => {
  const { host, guests, game, path } = await hosted();
  await host.ok('POST', `${path}/invitations`, { playerId: guests[0].id });
  await host.ok('PUT', `/v1/me/blocks/${guests[0].id}`);
  expect((await host.read(path)).invitations).toMatchObject([{ status: 'withdrawn' }]);
  expect(await codeOf(guests[0].post(`${path}/join`, { invite: game.invite }))).toBe('forbidden');
});

test("an admin's sign-up link may lead to a private table that they host", async () => {
  const admin = await signUpAdmin(server.api);
  const { id: gameId, invite } = await admin.ok('POST', '/v1/games', DUEL);
  expect((await admin.ok('POST', '/v1/admin/sign-up-codes', { gameId })).url).toContain(invite);
});

test('a host hears of answers, the start and the end, and is named to those invited', async () => {
  const { host, guests, path, join, end } = await hosted();
  const [own, invitee] = [await addWebhook(host), await addWebhook(guests[0])];
  const { address } = await addEmail(host, { notices: ['gameStarted'] });
  await host.ok('POST', `${path}/invitations`, { playerId: guests[0].id });
  await drained();
  expect(invitee.requests[0].json.data.from).toMatchObject([{ id: host.id }]);
  for (const guest of guests) await join(guest).then(drained);
  await end();
  await drained();

  const notices = own.requests.map(({ json }) => json);
  expect(notices.map(({ type }) => type)).toEqual([
    'invitationAnswered',
    'gameStarted',
    'gameOver',
  ]);
  expect(notices[1].data.game).toMatchObject({ you: null, state: { mine: null } });
  expect((await smtp.mail(address, 2)).text).toContain(`hosting ${guests[0].name}`);
});

describe('when a host goes', () => {
  const suspend = async ({ id }) =>
    (await signUpAdmin(server.api)).ok('PATCH', `/v1/admin/players/${id}`, { suspended: true });
  const erase = (host) => host.ok('DELETE', '/v1/me');

  test.each([
    ['suspension', suspend],
    ['erasure', erase],
  ])('%s cancels their lobbies, and their games play on', async (_name, depart) => {
    const { host, guests, table, fill } = await hosted();
    await fill();
    const open = { ...DUEL, visibility: 'public' };
    const lobbies = [
      await host.ok('POST', '/v1/games', open),
      await host.ok('POST', '/v1/games', open),
    ];
    await host.ok('POST', `/v1/games/${lobbies[1].id}/join`);
    const { seq } = await table.game();

    await depart(host);

    for (const { id } of lobbies)
      expect((await guests[0].read(`/v1/games/${id}`)).status).toBe('cancelled');
    expect(await table.game()).toMatchObject({ status: 'active', seq });
  });

  test("erasure takes their titles, and a guest's erasure does not", async () => {
    const { host, guests, path, fill, end } = await hosted({ name: 'telltale' });
    await host.ok('POST', '/v1/games', { ...DUEL, name: 'telltale, and empty' });
    await fill();
    await end();
    await guests[1].ok('POST', `${path}/rematch`);
    await erase(guests[0]);
    expect((await host.read(path)).name).toBe('telltale');

    await erase(host);
    expect(await tablesHolding(server, 'telltale')).toEqual([]);
    expect(await guests[1].read(path)).toMatchObject({ name: null, host: { deleted: true } });
  });
});
