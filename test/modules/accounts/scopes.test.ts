import { describe, expect, test } from 'vitest';
import { SCOPES } from '../../../src/base/scopes.js';
import { codeOf } from '../../support/api.js';
import {
  addChannel,
  channelsOf,
  deliveriesOf,
  newAddress,
  useNoticeServer,
} from '../../support/notices.js';
import { spec } from '../../support/spec.js';

const { server, clock, addWebhook, addEmail, addPush, drained } = await useNoticeServer();

const inSeconds = (seconds) => new Date(clock.now() + seconds * 1000).toISOString();
const newGame = (player) =>
  player.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, turnSeconds: null });

describe('a scoped token', () => {
  test('is listed with its terms, and has `read` too', async () => {
    const player = await server.api.signUp();
    const expiresAt = inSeconds(60);
    await player.withToken({ label: 'bot', scopes: ['chat', 'play', 'chat'], expiresAt });

    expect((await player.read('/v1/me/tokens')).items).toMatchObject([
      { scopes: null, expiresAt: null, app: null },
      { label: 'bot', scopes: ['read', 'play', 'chat'], expiresAt, app: null },
    ]);
  });

  test.each([
    [{ scopes: [] }, 'scopes'],
    [{ scopes: ['account'] }, 'scopes.0'],
    [{ expiresAt: '2020-01-01T00:00:00Z' }, 'expiresAt'],
    [{ expiresAt: '2040-01-01' }, 'expiresAt'],
    [{ expiresAt: '9999-12-31T23:59:59-05:00' }, 'expiresAt'],
  ])('is not issued for %j', async (terms, field) => {
    const { body } = await (await server.api.signUp()).post('/v1/me/tokens', terms);

    expect(body.errors).toMatchObject([{ field }]);
  });

  test('is the same on a retry, and its key cannot get a wider one', async () => {
    const player = await server.api.signUp();
    const issue = (terms) => player.post('/v1/me/tokens', terms, { 'idempotency-key': 'one' });
    const { body } = await issue({ scopes: ['read'] });

    expect((await issue({ scopes: ['read'] })).body).toEqual(body);
    expect(await codeOf(issue({}))).toBe('idempotency_key_reused');
  });

  test('is told which scope it lacks', async () => {
    const app = await (await server.api.signUp()).withToken({ scopes: ['read'] });

    const { status, body, headers } = await app.post('/v1/games', {});

    expect([status, body.detail]).toEqual([403, expect.stringContaining('"play"')]);
    expect(headers['www-authenticate']).toBe('Bearer error="insufficient_scope", scope="play"');
  });
});

describe('on the socket', () => {
  const { schemas } = spec.components;
  const messages = Object.entries(schemas.ClientMessage.discriminator.mapping).map(
    ([type, ref]) => [type, schemas[String(ref).split('/').at(-1)]],
  );

  test.each(messages)('%s takes the scope that the spec declares', async (type, schema) => {
    const player = await server.api.signUp();
    const { id: gameId } = await newGame(player);
    const scope = schema['x-scope'];
    expect(SCOPES).toContain(scope);

    for (const held of SCOPES) {
      const app = await player.withToken({ scopes: [held] });
      const fields = { type, gameId, token: app.token, ref: 1, action: { type: 'pass' } };
      const socket = await app.socket();
      socket.send(Object.fromEntries(schema.required.map((name) => [name, fields[name]])));
      await socket.caughtUp();

      const problems = socket.received.flatMap(({ problem }) => problem ?? []);
      expect(problems.filter(({ status }) => status < 409).map((one) => one.scope)).toEqual(
        ['read', held].includes(scope) ? [] : [scope],
      );
      await socket.close();
    }
  });

  test('chat goes only to a token with `chat`', async () => {
    const player = await server.api.signUp();
    const { id: gameId } = await newGame(player);
    const [deaf, hearing] = await Promise.all(
      ['play', 'chat'].map(async (scope) => (await player.withToken({ scopes: [scope] })).socket()),
    );
    await deaf.subscribe(gameId);
    await hearing.subscribe(gameId);

    await player.ok('POST', `/v1/games/${gameId}/chat`, { text: 'between us' });
    await hearing.next('chat');
    deaf.send({ type: 'subscribe', gameId, chatAfter: 0 });

    expect((await deaf.next('error')).problem.scope).toBe('chat');
    expect(JSON.stringify(deaf.received)).not.toContain('between us');
  });
});

describe("an app's channels", () => {
  test('are all that it reaches, and include no address', async () => {
    const player = await server.api.signUp();
    const [email, hook] = [await addEmail(player), await addWebhook(player)];
    const [app, other] = await Promise.all(
      [1, 2].map(() => player.withToken({ scopes: ['notices'] })),
    );
    // The player's own has this URL too, which the app must not learn.
    const own = await addChannel(app, { type: 'webhook', url: hook.url });

    expect((await channelsOf(app)).map(({ id }) => id)).toEqual([own.id]);
    expect(await channelsOf(other)).toEqual([]);
    expect(await deliveriesOf(app)).toEqual([]);
    for (const { id, path } of [email, hook, own]) {
      const answers = [
        other.send('PATCH', path, { url: `${hook.url}-mine` }),
        other.send('DELETE', path),
        other.post(`${path}/test`),
        other.get(`/v1/me/deliveries?channelId=${id}`),
      ];
      expect(await Promise.all(answers.map(codeOf))).toEqual(Array(4).fill('not_found'));
    }
    expect(
      await codeOf(app.post('/v1/me/channels', { type: 'email', address: newAddress() })),
    ).toBe('insufficient_scope');
    expect(await channelsOf(player)).toHaveLength(3);
  });

  test("keep their id when a browser subscribes again, and never take on a device's", async () => {
    const player = await server.api.signUp();
    const app = await player.withToken({ scopes: ['notices'] });
    const { id, subscription } = await addPush(player);
    const subscribe = async (api) => (await addChannel(api, { type: 'push', subscription })).id;

    const apps = await subscribe(app);

    expect(apps).not.toBe(id);
    expect([await subscribe(app), await subscribe(player)]).toEqual([apps, apps]);
  });

  test('hear of chat only with `chat`', async () => {
    const player = await server.api.signUp();
    const deaf = await player.withToken({ scopes: ['notices'] });
    const hearing = await player.withToken({ scopes: ['notices', 'chat'] });
    const [{ path, url }] = [await addWebhook(deaf), await addWebhook(hearing)];

    const channels = await channelsOf(player);
    expect(channels.map(({ notices }) => notices.includes('chat'))).toEqual([false, true]);
    for (const answer of [
      deaf.send('PATCH', path, { addNotices: ['chat'] }),
      deaf.post('/v1/me/channels', { type: 'webhook', url: `${url}-2`, notices: ['chat'] }),
    ])
      expect((await answer).body.scope).toBe('chat');
  });

  test("go when it is revoked, and a device's stay", async () => {
    const player = await server.api.signUp();
    const [app, device] = [
      await player.withToken({ scopes: ['notices'] }),
      await player.withToken({}),
    ];
    const [gone, kept] = [await addWebhook(app), await addWebhook(device)];

    for (const { tokenId } of [app, device]) await player.ok('DELETE', `/v1/me/tokens/${tokenId}`);
    await player.ok('POST', '/v1/games', {
      type: 'for-sale',
      seats: 3,
      bots: ['random', 'random'],
    });
    await kept.request(1);
    await drained();

    expect(gone.requests).toEqual([]);
    expect((await channelsOf(player)).map(({ id }) => id)).toEqual([kept.id]);
  });
});

describe("an app's place in the queue", () => {
  const pool = { type: 'high-bid', seats: 2 };

  test.each([
    ['left', (player, app) => player.ok('DELETE', `/v1/me/tokens/${app.tokenId}`)],
    ['expired', () => clock.advance(10)],
  ])('is %s with its token, and seats nobody', async (status, end) => {
    const [player, rival] = await server.api.signUpMany(2);
    const app = await player.withToken({ scopes: ['play'], expiresAt: inSeconds(10) });
    const { id } = await app.ok('POST', '/v1/queue', pool);
    await end(player, app);

    const theirs = await rival.ok('POST', '/v1/queue', pool);

    expect(theirs.status).toBe('waiting');
    expect((await player.read(`/v1/queue/${id}`)).status).toBe(status);
    await rival.ok('DELETE', `/v1/queue/${theirs.id}`);
  });
});

describe('a token that expires', () => {
  test('takes its sign-in code with it', async () => {
    const device = await (await server.api.signUp()).withToken({ expiresAt: inSeconds(10) });
    const signInAfter = async (seconds) => {
      const { code } = await device.ok('POST', '/v1/me/sign-in-codes');
      clock.advance(seconds);
      return codeOf(server.api.post('/v1/sign-in', { code }));
    };

    expect([await signInAfter(9), await signInAfter(1)]).toEqual([201, 'not_found']);
  });

  test('stops at once, though it was cached, and so does its webhook', async () => {
    const player = await server.api.signUp();
    const app = await player.withToken({ scopes: ['notices'], expiresAt: inSeconds(600) });
    const hook = await addWebhook(app);

    clock.advance(599);
    expect(await codeOf(app.post(`${hook.path}/test`))).toBe(202);
    await hook.request(1);
    clock.advance(1);
    await player.post(`${hook.path}/test`);
    await drained();

    expect((await app.get('/v1/me')).body.detail).toMatch(/expired/);
    expect(hook.requests).toHaveLength(1);
    await server.modules.accounts.internals.tokens.prune();
    expect(await channelsOf(player)).toEqual([]);
    expect((await player.read('/v1/me/tokens')).items).toHaveLength(1);
  });

  test('has its socket closed', async () => {
    const app = await (await server.api.signUp()).withToken({ expiresAt: inSeconds(0.05) });
    const socket = await app.socket();
    await socket.next('ready');

    clock.advance(1);

    expect(await socket.closed).toBe(1008);
    expect((await socket.next('error')).problem.detail).toMatch(/expired/);
  });
});
