import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { verify } from '../../../src/match/verify/index.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { Api, codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { host, CommandGame } from '../../support/offline.js';
import { useServer } from '../../support/server.js';

// test/match/invitations.test.ts has the rules of a lobby. These tests cover what the server adds.

const DAY = 24 * 3600;
const clock = new TestClock();
const server = useServer({ clock, env: { ADMIN_KEY, RATE_LIMIT: 'on', TRUST_PROXY: 'loopback' } });

let addresses = 0;
/** Each from their own address, as sign-ups are limited too. */
function signUp(count: number) {
  const one = async () => {
    const from = { 'x-forwarded-for': `192.0.2.${++addresses % 250}` };
    const { player, token } = await server.api.ok(
      'POST',
      '/v1/players',
      { name: randomUUID().slice(0, 18) },
      from,
    );
    return new Api(server.url, token, player.id, player.name);
  };
  return Promise.all(Array.from({ length: count }, one));
}

const idsOf = (items) => items.map(({ id }) => id);
const invitationsOf = async (player) => idsOf((await player.read('/v1/me/invitations')).items);
const answersIn = ({ invitations }) => invitations.map(({ player, status }) => [player.id, status]);
const inviting = (creator, invitees, terms = {}) =>
  creator.post('/v1/games', { type: 'for-sale', seats: 3, invitees: idsOf(invitees), ...terms });

async function lobby(creator, invitees, terms = {}) {
  const { body, status } = await inviting(creator, invitees, terms);
  expect(status, body.detail).toBe(201);
  return { ...body, path: `/v1/games/${body.id}` };
}

async function socketOf(player) {
  const socket = await player.socket();
  onTestFinished(() => void socket.close());
  await socket.next('ready');
  return socket;
}

function finishedGame(players, terms = {}) {
  return host(server, new CommandGame(terms, idsOf(players)).finish().log, players);
}

describe('an invitation', () => {
  test('is listed until it is answered, and the creator sees each answer', async () => {
    const [creator, keen, busy, other] = await signUp(4);
    const { id, path } = await lobby(creator, [keen, busy], {
      name: ' Friday night ',
      visibility: 'public',
    });
    const socket = await socketOf(creator);
    await socket.subscribe(id);
    const { items } = await keen.read('/v1/me/invitations');
    expect(items).toMatchObject([{ id, name: 'Friday night', players: [{ id: creator.id }] }]);
    expect(await codeOf(other.post(`${path}/join`))).toBe('game_full');

    await keen.ok('POST', `${path}/join`);
    await busy.ok('POST', `${path}/decline`);

    const { game } = await socket.next('update', ({ events }) =>
      events.some(({ type }) => type === 'invitationDeclined'),
    );
    expect(answersIn(game)).toEqual([
      [keen.id, 'accepted'],
      [busy.id, 'declined'],
    ]);
    expect((await creator.read('/v1/games?mine=true')).items[0].invitations).toEqual(
      game.invitations,
    );
    expect([await invitationsOf(keen), await invitationsOf(busy)]).toEqual([[], []]);

    await creator.ok('POST', `${path}/invitations`, { playerId: other.id });
    expect(await other.ok('POST', `${path}/join`)).toMatchObject({
      status: 'active',
      invitations: [],
    });
  });

  test('reaches a held poll and an open socket, and a later socket too', async () => {
    const [creator, guest] = await signUp(2);
    const socket = await socketOf(guest);
    const following = vi.spyOn(server.modules.games.internals.followers, 'followPlayer');
    onTestFinished(() => following.mockRestore());
    const poll = guest.read('/v1/me/invitations?wait=50');
    await eventually(() => expect(following).toHaveBeenCalled());

    const { id, path } = await lobby(creator, [guest]);

    expect(idsOf((await poll).items)).toEqual([id]);
    expect(await socket.next('invitation')).toEqual({ type: 'invitation', gameId: id });
    expect((await (await socketOf(guest)).next('invitation')).gameId).toBe(id);

    await creator.ok('POST', `${path}/bots`, { level: 'steady' });
    await guest.ok('POST', `${path}/decline`);
    await creator.ok('POST', `${path}/invitations`, { playerId: guest.id });
    await socket.caughtUp();
    expect(socket.received.filter(({ type }) => type === 'invitation')).toHaveLength(2);
  });

  test('is listed newest first, in pages, until its lobby closes', async () => {
    const [creator, guest] = await signUp(2);
    const games = [];
    for (let made = 0; made < 3; made++) {
      clock.advance(1);
      games.unshift(await lobby(creator, [guest]));
    }
    const first = await guest.read('/v1/me/invitations?limit=2');
    const second = await guest.read(`/v1/me/invitations?limit=2&cursor=${first.nextCursor}`);
    expect(idsOf([...first.items, ...second.items])).toEqual(idsOf(games));

    await creator.ok('POST', `${games[0].path}/cancel`);
    await creator.ok('DELETE', `${games[1].path}/invitations/${guest.id}`);
    expect(await invitationsOf(guest)).toEqual([games[2].id]);
    clock.advance(7 * DAY);
    await server.modules.games.internals.sweep.run();
    expect(await invitationsOf(guest)).toEqual([]);
  });

  test('shows a private game without its code, and only while it is open', async () => {
    const [creator, guest, stranger] = await signUp(3);
    const { id, path } = await lobby(creator, [guest], { visibility: 'private' });
    expect(await guest.read(path)).toMatchObject({ id, invite: null, you: null });
    expect((await guest.read('/v1/me/invitations')).items[0].invite).toBeUndefined();
    for (const deed of ['decline', 'join']) {
      expect(await codeOf(stranger.post(`${path}/${deed}`))).toBe('not_found');
    }
    const asCreator = stranger.post(`${path}/invitations`, { playerId: guest.id });
    expect(await codeOf(asCreator)).toBe('not_found');
    const socket = await socketOf(guest);
    await socket.subscribe(id);

    await creator.ok('DELETE', `${path}/invitations/${guest.id}`);
    await creator.ok('POST', `${path}/invitations`, { playerId: stranger.id });
    await stranger.ok('POST', `${path}/join`);

    await socket.caughtUp();
    expect(socket.eventsOf(id)).toEqual([]);
    expect(await codeOf(guest.get(path))).toBe('not_found');
    expect(await codeOf(guest.post(`${path}/join`))).toBe('not_found');
  });

  test('is refused for oneself, nobody, a double and more than fit', async () => {
    const [creator, ...others] = await signUp(4);
    const lists = [[creator], [others[0], { id: randomUUID() }], [others[0], others[0]], others];
    const answers = await Promise.all(lists.map((invitees) => inviting(creator, invitees)));
    expect(answers.map(({ body }) => body.errors[0].field)).toEqual([
      'invitees.0',
      'invitees.1',
      'invitees',
      'invitees',
    ]);
    expect(await invitationsOf(others[0])).toEqual([]);
  });

  test('ends when either player blocks the other', async () => {
    const [me, pest, friend] = await signUp(3);
    const mine = await lobby(me, [pest, friend]);
    const theirs = await lobby(pest, [me, friend]);

    await me.ok('PUT', `/v1/me/blocks/${pest.id}`);

    expect(answersIn(await me.read(mine.path))).toEqual([
      [pest.id, 'withdrawn'],
      [friend.id, 'pending'],
    ]);
    expect(answersIn(await pest.read(theirs.path))).toEqual([
      [me.id, 'declined'],
      [friend.id, 'pending'],
    ]);
  });

  test('is refused across a block, in the same words as for a suspended player', async () => {
    const [creator, blocker, blocked, suspended] = await signUp(4);
    const admin = await signUpAdmin(server.api);
    await blocker.ok('PUT', `/v1/me/blocks/${creator.id}`);
    await creator.ok('PUT', `/v1/me/blocks/${blocked.id}`);
    const { path } = await lobby(creator, [suspended]);
    await admin.ok('PATCH', `/v1/admin/players/${suspended.id}`, { suspended: true });
    await eventually(async () =>
      expect(answersIn(await creator.read(path))).toEqual([[suspended.id, 'declined']]),
    );

    for (const [player, detail] of [
      [blocker, `${blocker.name} cannot be invited.`],
      [suspended, `${suspended.name} cannot be invited.`],
      [blocked, `You have blocked ${blocked.name}: unblock them to invite them.`],
    ]) {
      const later = await creator.post(`${path}/invitations`, { playerId: player.id });
      expect(later.body).toMatchObject({ code: 'forbidden', detail });
      expect((await inviting(creator, [player])).body).toMatchObject({ code: 'forbidden', detail });
    }
  });
});

test('a removed player is kept out of a private lobby, though they have its code', async () => {
  const [creator, guest] = await signUp(2);
  const { path, invite } = await lobby(creator, [guest], { visibility: 'private' });
  await guest.ok('POST', `${path}/join`);
  expect(await codeOf(guest.send('DELETE', `${path}/players/0`))).toBe('forbidden');

  expect((await creator.ok('DELETE', `${path}/players/1`)).players).toHaveLength(1);

  expect((await guest.read('/v1/games?mine=true')).items).toEqual([]);
  expect(await codeOf(guest.get(path))).toBe('not_found');
  expect(await codeOf(guest.post(`${path}/join`, { invite }))).toBe('forbidden');
  await creator.ok('POST', `${path}/cancel`);
  expect(verify(await creator.read(`${path}/export`)).status).toBe('verified');
});

describe('unaccepted invitations are capped', () => {
  test('at 10 to one player, though sent at once, until a day has passed', async () => {
    const [creator, guest, other] = await signUp(3);
    const answers = await Promise.all(Array.from({ length: 12 }, () => inviting(creator, [guest])));
    const sent = answers.filter(({ ok }) => ok).map(({ body }) => `/v1/games/${body.id}`);
    expect(sent).toHaveLength(10);
    const another = () => codeOf(inviting(creator, [guest]));
    const again = (path) => codeOf(creator.post(`${path}/invitations`, { playerId: guest.id }));

    await guest.ok('POST', `${sent[0]}/decline`);
    await creator.ok('POST', `${sent[1]}/cancel`);
    expect([await another(), await again(sent[0])]).toEqual(['limit_reached', 'limit_reached']);
    expect([await again(sent[2]), await codeOf(inviting(creator, [other]))]).toEqual([200, 201]);

    await guest.ok('POST', `${sent[2]}/join`);
    expect([await another(), await another()]).toEqual([201, 'limit_reached']);
    clock.advance(DAY);
    expect([await another(), await another(), await another()]).toEqual([
      201,
      201,
      'limit_reached',
    ]);
  });

  test('at 200 in all', async () => {
    const [creator, ...guests] = await signUp(4);
    const { id } = await lobby(creator, []);
    const rows = Array.from({ length: 198 }, (_, index) => ({
      gameId: id,
      seq: 100 + index,
      playerId: randomUUID(),
      inviterId: creator.id,
      status: 'declined',
      at: new Date(clock.now()),
    }));
    await server.context.database.queries.invitation.createMany({ data: rows });

    expect((await inviting(creator, guests.slice(0, 3), { seats: 4 })).body.detail).toContain(
      '200 unaccepted invitations',
    );
    expect(await codeOf(inviting(creator, guests.slice(0, 2)))).toBe(201);
    expect(await codeOf(inviting(creator, [guests[2]]))).toBe('limit_reached');
  });
});

describe('a rematch', () => {
  test('is an invitation, on the same clock, that can be declined', async () => {
    const players = await signUp(3);
    const [first, second, third] = players;
    const terms = {
      name: 'Friday',
      turnSeconds: DAY,
      reserveSeconds: DAY,
      quietHours: { from: '22:00', to: '08:00', timeZone: 'Europe/Lisbon' },
    };
    const table = await finishedGame(players, terms);
    const socket = await socketOf(third);

    const rematch = await second.ok('POST', `${table.path}/rematch`);

    expect(rematch).toMatchObject(terms);
    expect((await socket.next('invitation')).gameId).toBe(rematch.id);
    expect(await Promise.all(players.map(invitationsOf))).toEqual([[rematch.id], [], [rematch.id]]);
    expect(answersIn(await third.ok('POST', `/v1/games/${rematch.id}/decline`))).toEqual([
      [first.id, 'pending'],
      [third.id, 'declined'],
    ]);
    expect((await third.read('/v1/games?mine=true&status=lobby')).items).toEqual([]);
  });

  test('can be offered again once cancelled, three times a day by each player', async () => {
    const players = await signUp(3);
    const table = await finishedGame(players);
    const offered = new Set();
    for (let offers = 0; offers < 3; offers++) {
      const { id, status } = await players[0].ok('POST', `${table.path}/rematch`);
      expect(status).toBe('lobby');
      offered.add(id);
      await players[0].ok('POST', `/v1/games/${id}/cancel`);
    }
    expect(offered.size).toBe(3);
    expect(await codeOf(players[0].post(`${table.path}/rematch`))).toBe('limit_reached');

    const { id } = await players[1].ok('POST', `${table.path}/rematch`);
    expect((await players[0].ok('POST', `${table.path}/rematch`)).id).toBe(id);
  });
});

test.each([
  [{}, 'private'],
  [{ visibility: 'public' }, 'public'],
  [{ invitees: [] }, 'public'],
])('a game or tournament with invitees and %j is %s', async (more, visibility) => {
  const [creator, invitee, stranger] = await signUp(3);
  const game = { type: 'for-sale', seats: 3, invitees: [invitee.id], ...more };
  const tournament = { ...game, name: 'League', format: 'league', rounds: 1 };
  for (const [path, body] of Object.entries({ '/v1/games': game, '/v1/tournaments': tournament })) {
    const created = await creator.ok('POST', path, body);
    expect(created.visibility).toBe(visibility);
    const { status } = await stranger.get(`${path}/${created.id}`);
    expect(status).toBe(visibility === 'public' ? 200 : 404);
  }
});

test('a game with a chosen seed is listed to others only once it has no seat to offer', async () => {
  const [creator, other] = await signUp(2);
  const { id } = await creator.ok('POST', '/v1/games', { type: 'high-bid', seats: 2, seed: 'a' });
  const isIn = async (player, list) => (await player.read(list)).items.some((one) => one.id === id);
  const lists = ['/v1/games', `/v1/players/${creator.id}/games`];

  for (const list of [...lists, '/v1/games?status=lobby'])
    expect(await isIn(other, list)).toBe(false);
  expect(await isIn(creator, '/v1/games?mine=true')).toBe(true);

  await other.ok('POST', `/v1/games/${id}/join`);
  for (const list of lists) expect(await isIn(other, list)).toBe(true);
});

test("a private game's code shows it only to its players once the lobby has closed", async () => {
  const [creator, removed] = await signUp(2);
  const { path } = await lobby(creator, [removed]);
  const { invite } = await removed.ok('POST', `${path}/join`);
  await creator.ok('DELETE', `${path}/players/1`);
  for (const level of ['random', 'random']) await creator.ok('POST', `${path}/bots`, { level });
  await creator.post(`${path}/start`);

  for (const outsider of [removed, server.api]) {
    expect(await codeOf(outsider.get(`/v1/invites/${invite}`))).toBe('wrong_status');
  }
  expect((await creator.read(`/v1/invites/${invite}`)).status).toBe('active');
});
