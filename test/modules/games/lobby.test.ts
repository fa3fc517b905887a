import { describe, expect, test } from 'vitest';
import { codeOf } from '../../support/api.js';
import { tableAt } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

const server = useServer();
const idsOf = (items) => items.map(({ id }) => id);

async function lobby(request = {}) {
  const players = await server.api.signUpMany(4);
  const game = await players[0].ok('POST', '/v1/games', { type: 'for-sale', seats: 4, ...request });
  return { game, path: `/v1/games/${game.id}`, players };
}

/** Every item of a list, fetched two at a time. */
async function allPages(api, path) {
  const items = [];
  for (let cursor = ''; ;) {
    const page = await api.read(`${path}limit=2${cursor}`);
    items.push(...page.items);
    if (page.nextCursor === null) return items;
    expect(page.items).toHaveLength(2);
    cursor = `&cursor=${page.nextCursor}`;
  }
}

test('every ruleset can be played with the options that it lists', async () => {
  const rulesets = await allPages(server.api, '/v1/rulesets?');
  expect(rulesets.map(({ type, edition, seats }) => [type, edition, seats.min, seats.max])).toEqual(
    [
      ['for-sale', 'gryphon', 3, 6],
      ['for-sale', 'iello', 3, 6],
      ['for-sale', 'ravensburger', 3, 5],
      ['high-bid', 'house', 2, 4],
    ],
  );
  const player = await server.api.signUp();
  for (const { type, seats, defaultOptions: options } of rulesets) {
    const create = (seats) => player.post('/v1/games', { type, seats, options });
    expect((await create(seats.max)).body.options).toEqual(options);
    expect((await create(seats.max + 1)).body.errors).toMatchObject([{ field: 'seats' }]);
  }
});

describe('a lobby', () => {
  test('opens with the defaults, and starts when its last seat fills', async () => {
    const { game, path, players } = await lobby({ seats: 3 });
    expect(game).toMatchObject({
      status: 'lobby',
      options: { edition: 'gryphon', refundRounding: 'down' },
      players: [{ seat: 0, id: players[0].id, kind: 'human', level: null, control: 'player' }],
      visibility: 'public',
      invite: null,
      turnSeconds: 172_800,
      autoplayForced: true,
      rated: false,
      waitingOn: [],
      deadline: null,
      you: { seat: 0, prompt: null, order: null },
      state: null,
      result: null,
    });
    const joined = await players[1].ok('POST', `${path}/join`);
    expect(joined).toMatchObject({ status: 'lobby', you: { seat: 1 } });
    expect(await players[1].ok('POST', `${path}/join`)).toEqual(joined);

    const started = await players[2].ok('POST', `${path}/join`);
    expect(started).toMatchObject({ status: 'active', state: { phase: 'buying', auction: 1 } });
    expect(await players[2].ok('POST', `${path}/join`)).toEqual(started);
    expect(await codeOf(players[3].post(`${path}/join`))).toBe('game_full');
    for (const deed of ['leave', 'start', 'cancel']) {
      expect(await codeOf(players[0].post(`${path}/${deed}`))).toBe('wrong_status');
    }
  });

  test('closes up after a leaver, and starts early for its creator alone', async () => {
    const { path, players } = await lobby({ seats: 6 });
    const [creator, leaver, second, third] = players;
    for (const player of [leaver, second]) await player.ok('POST', `${path}/join`);
    const left = await leaver.ok('POST', `${path}/leave`);
    expect([left.you, idsOf(left.players)]).toEqual([null, [creator.id, second.id]]);
    expect((await leaver.read('/v1/games?mine=true')).items).toEqual([]);
    expect(await codeOf(leaver.post(`${path}/leave`))).toBe('not_seated');
    expect((await creator.post(`${path}/start`)).body).toMatchObject({
      code: 'wrong_status',
      detail: expect.stringContaining('needs 3 players'),
    });

    expect((await third.ok('POST', `${path}/join`)).you.seat).toBe(2);
    expect(await codeOf(second.post(`${path}/start`))).toBe('forbidden');
    const started = await creator.ok('POST', `${path}/start`);
    expect(started).toMatchObject({
      status: 'active',
      seats: 3,
      state: { mine: { cash: 18_000 } },
    });
  });

  test.each(['cancel', 'leave'])('is cancelled when its creator sends %s', async (deed) => {
    const { path, players } = await lobby();
    await players[1].ok('POST', `${path}/join`);
    expect(await codeOf(players[1].post(`${path}/cancel`))).toBe('forbidden');
    expect(await players[0].ok('POST', `${path}/${deed}`)).toMatchObject({
      status: 'cancelled',
      expiresAt: null,
    });
    expect(await codeOf(players[2].post(`${path}/join`))).toBe('wrong_status');
  });

  test('seats and unseats bots for its creator', async () => {
    const { game, path, players } = await lobby({ seats: 5, bots: ['random'] });
    const [creator, guest] = players;
    expect(game.players[1]).toMatchObject({ seat: 1, kind: 'bot', level: 'random' });
    await guest.ok('POST', `${path}/join`);
    expect(await codeOf(guest.post(`${path}/bots`, { level: 'steady' }))).toBe('forbidden');
    await creator.ok('POST', `${path}/bots`, { level: 'steady' });
    expect(await codeOf(creator.send('DELETE', `${path}/bots/2`))).toBe('not_found');
    const { players: seated } = await creator.ok('DELETE', `${path}/bots/1`);
    expect(seated.map(({ level }) => level)).toEqual([null, null, 'steady']);

    const crowded = { type: 'for-sale', seats: 3, bots: ['random', 'random', 'random'] };
    expect((await creator.post('/v1/games', crowded)).body.errors).toMatchObject([
      { field: 'bots' },
    ]);
  });
});

describe('a private game', () => {
  test('looks to outsiders like no game at all', async () => {
    const { game, path, players } = await lobby({ visibility: 'private' });
    const missing = '/v1/games/00000000-0000-7000-8000-000000000000';
    const requests = [
      ...['', '?atSeq=99', '?wait=50', '/events', '/export', '/chat'].map((end) => ['GET', end]),
      ...['join', 'leave', 'start', 'cancel', 'resign', 'reclaim', 'rematch'].map((end) => [
        'POST',
        `/${end}`,
      ]),
      ['POST', '/join', { invite: 'wrong' }],
      ['POST', '/actions', { type: 'pass' }],
      ['POST', '/bots', { level: 'steady' }],
      ['POST', '/chat', { text: 'hello' }],
      ['PUT', '/order', { auction: 1, max: 0 }],
      ['DELETE', '/order'],
      ['DELETE', '/bots/1'],
    ];
    for (const [method, end, body] of requests) {
      const hidden = (await players[1].send(method, path + end, body)).body;
      const absent = (await players[1].send(method, missing + end, body)).body;
      expect(hidden).toEqual({ ...absent, code: 'not_found', requestId: hidden.requestId });
    }
    expect(await codeOf(server.api.get(path))).toBe('not_found');
    expect(idsOf((await players[0].read('/v1/games')).items)).not.toContain(game.id);
    expect((await players[1].read(`/v1/players/${players[0].id}/games`)).items).toEqual([]);
    expect(idsOf((await players[0].read(`/v1/players/${players[0].id}/games`)).items)).toEqual([
      game.id,
    ]);
  });

  test('is opened by its invite, and closes again behind a leaver', async () => {
    const { game, path, players } = await lobby({ visibility: 'private' });
    const { id, invite } = game;
    expect(await server.api.read(`/v1/invites/${invite}`)).toMatchObject({ id, status: 'lobby' });
    expect(await codeOf(server.api.get(`/v1/invites/${invite.slice(1)}`))).toBe('not_found');
    expect((await players[1].ok('POST', `${path}/join`, { invite })).invite).toBe(invite);
    expect((await players[1].ok('POST', `${path}/leave`)).invite).toBeNull();
    expect(await codeOf(players[1].get(path))).toBe('not_found');
  });
});

describe('listings', () => {
  test('filter and page, newest first', async () => {
    const player = await server.api.signUp();
    const games = [];
    for (const type of ['for-sale', 'high-bid', 'for-sale', 'high-bid', 'for-sale']) {
      games.unshift((await player.ok('POST', '/v1/games', { type, seats: 3 })).id);
    }
    await player.ok('POST', `/v1/games/${games[0]}/cancel`);
    const mine = async (query) => idsOf(await allPages(player, `/v1/games?mine=true&${query}`));
    expect(await mine('')).toEqual(games);
    expect(await mine('type=high-bid&')).toEqual([games[1], games[3]]);
    expect(await mine('status=lobby&type=for-sale&')).toEqual([games[2], games[4]]);

    const all = (await server.api.read('/v1/games')).items;
    expect(idsOf(all).slice(0, 5)).toEqual(games);
    expect(await allPages(server.api, '/v1/games?')).toEqual(all);
    expect(await allPages(server.api, '/v1/games?status=lobby&type=high-bid&')).toEqual(
      all.filter(({ status, type }) => status === 'lobby' && type === 'high-bid'),
    );
    expect(await codeOf(server.api.get('/v1/games?mine=true'))).toBe('unauthenticated');
  });

  test('keep up with a game to its result', async () => {
    const table = await Table.start(server.api, { seed: 'listed' });
    for (const done of [({ seq }) => seq > 10, () => false]) {
      const { status, seq, waitingOn, deadline, players, result } = await table.playUntil(done);
      expect((await table.players[1].read('/v1/games?mine=true')).items).toMatchObject([
        { status, seq, waitingOn, deadline, players, result, chosenSeed: true },
      ]);
    }
  });
});

describe('a rematch', () => {
  test('is one new game on the same terms, reserved for the same players', async () => {
    const terms = { options: { edition: 'iello', refundRounding: 'up' }, autoplayForced: false };
    const table = await tableAt(server, terms);
    const [first, second, third] = table.players;
    const outsider = await server.api.signUp();
    expect(await codeOf(outsider.post(`${table.path}/rematch`))).toBe('not_seated');

    const rematch = await second.ok('POST', `${table.path}/rematch`);
    expect(rematch).toMatchObject({
      ...terms,
      status: 'lobby',
      turnSeconds: null,
      rematchOf: table.id,
    });
    expect(rematch.fairness.commitment).not.toBe((await table.game()).fairness.commitment);
    expect(await second.ok('POST', `${table.path}/rematch`)).toEqual(rematch);
    expect(idsOf((await first.read('/v1/games?mine=true&status=lobby')).items)).toEqual([
      rematch.id,
    ]);
    expect(await codeOf(outsider.post(`/v1/games/${rematch.id}/join`))).toBe('forbidden');

    await first.ok('POST', `/v1/games/${rematch.id}/join`);
    expect(await third.ok('POST', `${table.path}/rematch`)).toMatchObject({
      id: rematch.id,
      status: 'active',
    });
    expect(await codeOf(first.post(`/v1/games/${rematch.id}/rematch`))).toBe('wrong_status');
  });

  test('of a private game is seen by its players alone, and is one though all ask at once', async () => {
    const table = await tableAt(server, { visibility: 'private', invite: 'played' });
    const games = await Promise.all(
      table.players.map((player) => player.ok('POST', `${table.path}/rematch`)),
    );
    expect(new Set(idsOf(games)).size).toBe(1);
    const path = `/v1/games/${games[0].id}`;
    expect((await table.players[0].read(path)).status).toBe('active');
    expect(await codeOf(server.api.get(path))).toBe('not_found');
  });

  test('seats the same bots', async () => {
    const table = await Table.start(server.api, { bots: ['random', 'steady'] });
    await table.finish();
    const { status, players } = await table.players[0].ok('POST', `${table.path}/rematch`);
    expect([status, ...players.map(({ level }) => level)]).toEqual([
      'active',
      null,
      'random',
      'steady',
    ]);
  });
});
