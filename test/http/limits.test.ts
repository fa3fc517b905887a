import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ROUTES } from '../../src/api.js';
import { randomSecret } from '../../src/common/secrets.js';
import {
  addressOf,
  ANONYMOUS_RATE,
  Limits,
  MAX_HELD_POLLS,
  MAX_SOCKETS,
  NEW_GAME_RATE,
  REFUSED_MOVE_RATE,
  REQUEST_RATE,
} from '../../src/http/limits.js';
import { SIGN_UP_RATE, TOKEN_CAP } from '../../src/modules/accounts/limits.js';
import * as tokenQueries from '../../src/modules/accounts/queries/tokens.js';
import { CHAT_RATE } from '../../src/modules/chat/limits.js';
import {
  BOTS_ONLY_GAMES_CAP,
  MAX_SUBSCRIPTIONS,
  OPEN_GAMES_CAP,
} from '../../src/modules/games/limits.js';
import { Api, codeOf } from '../support/api.js';
import { TestClock } from '../support/clock.js';
import { LARGEST_GAME } from '../support/large-games.js';
import { tableAt } from '../support/offline.js';
import { useServer } from '../support/server.js';
import { TestSocket } from '../support/socket.js';
import { meekAction, Table } from '../support/table.js';

// The clock stands still, so no bucket refills unless a test says so.
const clock = new TestClock();
const env = { RATE_LIMIT: 'on', TRUST_PROXY: 'loopback', LOG_LEVEL: 'trace' };
let botsMayMove = Promise.resolve();
const bots = {
  choose: (_level, game) => botsMayMove.then(() => meekAction(game)),
  close: () => Promise.resolve(),
};
const server = useServer({ clock, env, bots });

const from = (address) => ({ 'x-forwarded-for': address });
const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

async function anotherTokenOf(player) {
  return new Api(server.url, (await player.ok('POST', '/v1/me/tokens')).token);
}

/** Spends `count` of a socket's allowance, far faster than HTTP could. */
async function spend(socket, count) {
  for (let sent = 1; sent < count; sent++) socket.send({ type: 'unsubscribe', gameId: 'none' });
  await socket.caughtUp();
}

/** The request is limited until its Retry-After has passed, and no longer. */
async function expectLimited(send) {
  const { body, headers } = await send();
  expect(body).toMatchObject({ code: 'rate_limited', retryAfter: Number(headers['retry-after']) });
  clock.advance(body.retryAfter - 1);
  expect(await codeOf(send())).toBe('rate_limited');
  clock.advance(1);
  expect(await codeOf(send())).not.toBe('rate_limited');
}

describe('rates', () => {
  const ofRoutes = ROUTES.map(({ rate }) => rate).filter((rate) => typeof rate === 'object');
  const rates = [
    ...new Set([REQUEST_RATE, REFUSED_MOVE_RATE, ANONYMOUS_RATE, NEW_GAME_RATE, ...ofRoutes]),
  ];

  test('each have a bucket of their own', () => {
    expect(new Set(rates.map(({ what }) => what)).size).toBe(rates.length);
  });

  test.each(rates)('$what: allows its burst, then what it refills', (rate) => {
    const { burst, perSecond } = rate;
    const clock = new TestClock();
    const limits = new Limits(true, clock);
    const spend = () => limits.spend(rate, 'holder');
    for (let spent = 0; spent < burst; spent++) spend();
    const retryAfter = Math.ceil(1 / perSecond);
    expect(spend).toThrow(expect.objectContaining({ facts: { retryAfter } }));
    limits.spend(rate, 'another');
    clock.advance(retryAfter);
    spend();
  });

  test("a player's requests are counted over HTTP, sockets and tokens together", async () => {
    const player = await server.api.signUp();
    const spare = await anotherTokenOf(player);
    const socket = await player.socket();
    await spend(socket, REQUEST_RATE.burst - 3);
    expect(await codeOf(player.get('/v1/me'))).toBe(200);

    socket.send({ type: 'subscribe', gameId: 'any' });
    expect(await socket.next('error')).toMatchObject({
      gameId: 'any',
      problem: { code: 'rate_limited', retryAfter: 1 },
    });
    const turnedAway = await spare.socket();
    expect(await turnedAway.closed).toBe(1013);
    expect(turnedAway.received.map(({ type }) => type)).toEqual(['error']);
    await expectLimited(() => spare.get('/v1/me'));
  });

  test("a token that has spent its player's requests can still be revoked", async () => {
    const player = await server.api.signUp();
    const runaway = await anotherTokenOf(player);
    await spend(await runaway.socket(), REQUEST_RATE.burst);
    expect(await codeOf(player.get('/v1/me'))).toBe('rate_limited');

    const { id } = (await player.read('/v1/me/tokens')).items.find(({ current }) => !current);
    expect(await codeOf(player.send('DELETE', `/v1/me/tokens/${id}`))).toBe(204);
  });

  describe('at an address that is over its limit', () => {
    const here = from('192.0.2.8');
    const newGuess = () => `outcry_${randomSecret()}`;
    const byHttp = (token) => codeOf(new Api(server.url, token).get('/v1/me', here));
    async function bySocket(token) {
      const socket = await TestSocket.open(server.url, token, here);
      return (await socket.next('error')).problem.code;
    }
    beforeAll(async () => {
      await spend(await TestSocket.open(server.url, undefined, here), ANONYMOUS_RATE.burst);
    });
    let lookUps;
    beforeEach(() => {
      lookUps = vi.spyOn(tokenQueries, 'findTokensByHash');
      return () => lookUps.mockRestore();
    });

    test('a malformed token costs no query, nor does one that was tried before', async () => {
      const tried = newGuess();
      await byHttp(tried);
      for (const token of [tried, 'guess']) {
        expect(await byHttp(token)).toBe('rate_limited');
        expect(await bySocket(token)).toBe('rate_limited');
      }
      expect(lookUps).toHaveBeenCalledTimes(1);
    });

    test('new guesses share their queries, and a good token gets in among them', async () => {
      const [player, other] = await server.api.signUpMany(2);
      // Spread out, so that it is not their arriving together that makes them share.
      const guesses = times(40, (index) =>
        sleep(index * 10).then(() => (index % 2 ? byHttp : bySocket)(newGuess())),
      );
      const socket = await TestSocket.open(server.url, other.token, here);
      expect(await byHttp(player.token)).toBe(200);
      expect((await socket.next('ready')).player.id).toBe(other.id);
      expect(new Set(await guesses)).toEqual(new Set(['rate_limited']));
      expect(lookUps.mock.calls.length).toBeLessThan(6);
    });
  });

  test('anonymous requests and bad tokens are counted by address, and probes are not', async () => {
    const here = from('192.0.2.1');
    await spend(await TestSocket.open(server.url, undefined, here), ANONYMOUS_RATE.burst - 2);
    const guess = () => server.api.get('/v1/me', { ...here, authorization: 'Bearer guess' });
    expect(await codeOf(guess())).toBe('unauthenticated');
    expect(await codeOf(guess())).toBe('rate_limited');
    expect(await codeOf(server.api.get('/readyz', here))).toBe(200);
    expect(await codeOf(server.api.get('/v1/games', from('192.0.2.2')))).toBe(200);
    // Only what the trusted proxy added counts, not what the client sent it.
    await expectLimited(() => server.api.get('/v1/games', from('192.0.2.2, 192.0.2.1')));
  });

  test('sign-ups are counted by address, with a token or without', async () => {
    const player = await server.api.signUp();
    const here = from('192.0.2.3');
    for (let sent = 0; sent < SIGN_UP_RATE.burst; sent++) {
      await server.app.inject({ method: 'POST', url: '/v1/players', headers: here });
    }
    await expectLimited(() => player.post('/v1/players', { name: 'late' }, here));
    await expectLimited(() => server.api.post('/v1/sign-up-checks', { signUpCode: 'guess' }, here));
  });

  test('chat is counted by player, so another token buys no more', async () => {
    const { players, path } = await Table.start(server.api);
    const headers = { authorization: `Bearer ${players[0].token}` };
    for (let sent = 0; sent < CHAT_RATE.burst; sent++) {
      await server.app.inject({ method: 'POST', url: `${path}/chat`, headers });
    }
    const spare = await anotherTokenOf(players[0]);
    await expectLimited(() => spare.post(`${path}/chat`, { text: 'hello' }));
  });

  test('new games are counted by the size of their options, cancelled or not', async () => {
    const player = await server.api.signUp();
    const create = () => player.post('/v1/games', LARGEST_GAME);
    const table = await Table.start(server.api, {}, [player, ...(await server.api.signUpMany(2))]);
    // Its options are 28 kB, so it counts as seven games.
    const created = await times(Math.floor((NEW_GAME_RATE.burst - 1) / 7), create);
    await player.ok('POST', `/v1/games/${created[0].body.id}/cancel`);

    expect(await codeOf(create())).toBe(201);
    for (const path of ['/v1/games', '/v1/queue']) {
      const { body } = await player.post(path, { type: 'for-sale', seats: 3 });
      expect(body).toMatchObject({ code: 'rate_limited', retryAfter: 60 });
    }
    await table.finish();
    expect(await codeOf(create())).toBe(201);
  });

  test('refused moves are counted, whichever token sends them', async () => {
    const table = await Table.start(server.api);
    const socket = await (await anotherTokenOf(table.players[0])).socket();
    await times(REFUSED_MOVE_RATE.burst, (ref) => {
      socket.send({ type: 'act', ref, gameId: 'none', action: { type: 'pass' } });
    });
    await socket.next('error', ({ ref }) => ref === REFUSED_MOVE_RATE.burst - 1);
    await expectLimited(() => table.act(0, { type: 'callEnd' }));
  });

  test('accepted moves are not, and pay for the polls between them', async () => {
    const table = await Table.start(server.api, {
      type: 'high-bid',
      seats: 2,
      bots: ['steady'],
      seed: 'quick',
    });
    const [player] = table.players;
    const socket = await player.socket();
    await spend(socket, REQUEST_RATE.burst - 10);
    await times(REFUSED_MOVE_RATE.burst - 1, (ref) => {
      socket.send({ type: 'act', ref, gameId: 'none', action: { type: 'pass' } });
    });
    await socket.next('error', ({ ref }) => ref === REFUSED_MOVE_RATE.burst - 2);

    for (let ref = 0; ref < 40; ref++) {
      const action = meekAction((await player.read('/v1/me/turns?wait=50')).items[0]);
      if (ref % 2 === 0) await player.ok('POST', `${table.path}/actions`, action);
      else {
        socket.send({ type: 'act', ref, gameId: table.id, action });
        await socket.next('ack');
      }
    }
  });

  test.each([
    ['::ffff:192.0.2.1', '192.0.2.1'],
    ['192.0.2.1:50123', '192.0.2.1'],
    ['[2001:db8::1]:443', '2001:db8::2'],
    ['2001:db8::1', '2001:db8:0:0:ffff::'],
    ['anything', undefined],
  ])('%s and %s are one address', (one, other) => {
    expect(addressOf(one)).toBe(addressOf(other));
    expect(addressOf(one)).not.toBe(addressOf('2001:db8:0:1::1'));
  });
});

describe('caps', () => {
  test('on tokens', async () => {
    const player = await server.api.signUp();
    const issued = await times(TOKEN_CAP.max - 1, () => player.ok('POST', '/v1/me/tokens'));
    expect(await codeOf(player.post('/v1/me/tokens'))).toBe('limit_reached');
    await player.ok('DELETE', `/v1/me/tokens/${issued[0].id}`);
    expect(await codeOf(player.post('/v1/me/tokens'))).toBe(201);
  });

  test('on open games, and on the games that one socket follows', async () => {
    const [player, other] = await server.api.signUpMany(2);
    const request = { type: 'for-sale', seats: 3 };
    const games = [];
    while (games.length < OPEN_GAMES_CAP.max) {
      games.push(
        ...(await times(50, () =>
          server.modules.games.internals.lobby
            .create({ playerId: player.id }, request)
            .then(({ match }) => match),
        )),
      );
    }
    const { id } = await other.ok('POST', '/v1/games', request);
    expect(await codeOf(player.post('/v1/games', request))).toBe('limit_reached');
    expect(await codeOf(player.post(`/v1/games/${id}/join`))).toBe('limit_reached');
    const hidden = await other.ok('POST', '/v1/games', { ...request, visibility: 'private' });
    expect(await codeOf(player.post(`/v1/games/${hidden.id}/join`))).toBe('not_found');
    await player.ok('POST', `/v1/games/${games[0].id}/cancel`);
    expect(await codeOf(player.post(`/v1/games/${id}/join`))).toBe(200);

    const socket = await TestSocket.open(server.url, undefined, from('192.0.2.4'));
    for (const game of games.slice(1, MAX_SUBSCRIPTIONS))
      socket.send({ type: 'subscribe', gameId: game.id });
    await socket.next('update', ({ gameId }) => gameId === games[MAX_SUBSCRIPTIONS - 1].id);
    clock.advance(1);
    await socket.subscribe(games[0].id);
    socket.send({ type: 'subscribe', gameId: id });
    expect(await socket.next('error')).toMatchObject({
      gameId: id,
      problem: { code: 'limit_reached' },
    });
    await socket.subscribe(games[0].id);
    socket.send({ type: 'unsubscribe', gameId: games[0].id });
    await socket.subscribe(id);
    await socket.close();
  });

  test('on games left to the bots', async () => {
    let release;
    botsMayMove = new Promise((resolve) => (release = resolve));
    const player = await server.api.signUp();
    const request = { type: 'for-sale', seats: 3, bots: ['steady', 'steady'] };
    const items = await times(BOTS_ONLY_GAMES_CAP.max, () =>
      player.ok('POST', '/v1/games', request),
    );
    for (const { id } of items) await player.ok('POST', `/v1/games/${id}/resign`);
    const { id } = await player.ok('POST', '/v1/games', { ...request, bots: [] });
    const refusals = [
      await codeOf(player.post('/v1/games', request)),
      await codeOf(player.post(`/v1/games/${id}/bots`, { level: 'steady' })),
    ];
    release();
    expect(refusals).toEqual(['limit_reached', 'limit_reached']);
    await player.read(`/v1/games/${items[0].id}?wait=50`);
    expect(await codeOf(player.post('/v1/games', request))).toBe(201);
  });

  test('on resigning games to the bots, even all at once', async () => {
    let release;
    botsMayMove = new Promise((resolve) => (release = resolve));
    const cap = BOTS_ONLY_GAMES_CAP.max;
    const [player, ...others] = await server.api.signUpMany(3);
    const shared = await Table.start(server.api, {}, [player, ...others]);
    const request = { type: 'for-sale', seats: 3, bots: ['steady', 'steady'] };
    const games = await times(cap + 2, () => player.ok('POST', '/v1/games', request));
    const resign = ({ id }) =>
      player.post(`/v1/games/${id}/resign`, undefined, { 'idempotency-key': id });

    const answers = await Promise.all(games.map(resign));
    const first = answers.find(({ ok }) => ok).body;
    const [retry, amongPlayers] = [await resign(first), await resign(shared)];
    release();

    expect(answers.filter(({ ok }) => !ok).map(({ body }) => body.code)).toEqual([
      'limit_reached',
      'limit_reached',
    ]);
    expect(retry.body).toEqual(first);
    expect(amongPlayers.status).toBe(200);
  });

  test('on held polls', async () => {
    const player = await server.api.signUp();
    const { id } = await player.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
    const polls = Array.from({ length: MAX_HELD_POLLS + 1 }, () =>
      player.get(`/v1/games/${id}?wait=600`),
    );
    expect((await Promise.race(polls)).body).toMatchObject({
      code: 'rate_limited',
      retryAfter: 50,
    });
    await player.ok('POST', `/v1/games/${id}/cancel`);
    expect((await Promise.all(polls)).filter(({ ok }) => ok)).toHaveLength(MAX_HELD_POLLS);
    expect(await codeOf(player.get(`/v1/games/${id}?wait=1`))).toBe(200);
  });

  test.each(Object.entries(MAX_SOCKETS))('on the sockets of one %s', async (kind, most) => {
    const token = kind === 'player' ? (await server.api.signUp()).token : undefined;
    const open = () => TestSocket.open(server.url, token, from('192.0.2.5'));
    const sockets = [];
    while (sockets.length < most) sockets.push(...(await times(50, open)));
    if (token) await Promise.all(sockets.map((socket) => socket.next('ready')));
    const extra = await open();
    expect(await extra.closed).toBe(1013);
    expect((await extra.next('error')).problem.code).toBe('limit_reached');

    await Promise.all(sockets.map((socket) => socket.close()));
    await (await open()).caughtUp();
  });
});

test('a socket that does not read is cut off', async () => {
  const table = await tableAt(server, { type: 'high-bid' });
  const { clients } = server.app.websocketServer;
  const earlier = new Set(clients);
  const socket = await table.players[0].socket();
  const served = [...clients].find((client) => !earlier.has(client));
  socket.ws.pause();
  for (let sent = 0; sent < 900; sent++)
    socket.send({ type: 'subscribe', gameId: table.id, after: 0 });
  await vi.waitUntil(() => !clients.has(served), 60_000);
  socket.ws.resume();
  expect(await socket.closed).toBe(1006);
  expect(socket.received.length).toBeLessThan(900);
});

test('no token, invite, seed, key or chat reaches the log, even at its most talkative', async () => {
  const table = await Table.start(server.api, { visibility: 'private', seed: 'secret-seed' });
  const [player] = table.players;
  const { invite } = await table.game();
  const issued = await player.ok('POST', '/v1/me/tokens', {}, { 'Idempotency-Key': 'secret-key' });
  for (const end of ['', '/more', '%zz', `?token=${player.token}`])
    await player.get(`/v1/invites/${invite}${end}`);
  await player.get('/v1/me', { authorization: 'Bearer secret-guess' });
  await player.post(`${table.path}/join`, `{"invite":"${invite}"`);
  await player.post(`${table.path}/chat`, { text: 'secret-words' });
  await once(new WebSocket(`${server.url}/v1/invites/${invite}`), 'error');
  const socket = await server.api.socket();
  socket.send({ type: 'auth', token: issued.token });
  socket.send({ type: 'auth', token: player.token, stray: true });
  await socket.caughtUp();
  await table.finish();

  const log = server.logs.join('');
  expect(log).toContain('/v1/invites/:invite');
  for (const secret of ['outcry_', invite, 'secret-']) expect(log).not.toContain(secret);
});

test('without TRUST_PROXY a forwarded address is not believed', async () => {
  env.TRUST_PROXY = 'false';
  await server.restart();
  await spend(
    await TestSocket.open(server.url, undefined, from('192.0.2.6')),
    ANONYMOUS_RATE.burst - 1,
  );
  expect(await codeOf(server.api.get('/v1/games', from('192.0.2.7')))).toBe('rate_limited');
});
