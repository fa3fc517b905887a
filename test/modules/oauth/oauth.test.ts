import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from 'vitest';
import { MAX_SOCKETS } from '../../../src/http/limits.js';
import { Api, codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { answerApp, outsideApp } from '../../support/oauth.js';
import { useServer } from '../../support/server.js';

const clock = new TestClock();
const server = useServer({ clock, env: { LOG_LEVEL: 'debug' } });
let app;

beforeAll(async () => void (app = await outsideApp(server.url)));

const holding = ({ access_token }) => new Api(server.url, access_token);
const errorOf = (attempt) =>
  attempt.then(
    () => 'none',
    ({ error }) => error,
  );

async function post(endpoint: string, form) {
  const body = new URLSearchParams(form);
  const answer = await fetch(`${server.url}/oauth/${endpoint}`, { method: 'POST', body });
  return { status: answer.status, ...(await answer.json()) };
}

async function approved(changes = {}) {
  const player = await server.api.signUp();
  const flow = await app.startInBrowser(changes);
  return { ...flow, player, returned: await answerApp(player, flow.userCode) };
}

describe('the authorization code flow', () => {
  test('gives a token with the scopes that were approved, for a year', async () => {
    const player = await server.api.signUp();
    const { userCode, redeem } = await app.startInBrowser({ scope: 'chat play' });
    const terms = {
      app: { clientId: 'test app', origin: 'https://app.example' },
      scopes: ['read', 'play', 'chat'],
    };
    expect(await player.read(`/v1/me/app-requests/${userCode}`)).toMatchObject(terms);

    const issued = await redeem(await answerApp(player, userCode));

    expect(issued).toMatchObject({ scope: 'read play chat', expires_in: 365 * 86_400 });
    expect((await holding(issued).read('/v1/me')).id).toBe(player.id);
    expect(await codeOf(holding(issued).get('/v1/me/export'))).toBe('insufficient_scope');
    expect((await player.read('/v1/me/tokens')).items[1]).toMatchObject(terms);
    clock.advance(issued.expires_in);
    expect(await codeOf(holding(issued).get('/v1/me'))).toBe('unauthenticated');
  });

  test.each([
    ['https://app.example/done?next=a%20b&x', 'https://app.example'],
    ['https://xn--pple-43d.com:8443/', 'https://xn--pple-43d.com:8443'],
    ['https://%D0%B0pple.com/', 'https://xn--pple-43d.com'],
    ['https://evil.example\\@bank.example/', 'https://evil.example'],
    ['http://127.0.0.1:5000/', 'http://127.0.0.1:5000'],
    ['com.example.app:/done', 'com.example.app:'],
  ])('names %s as %s, and returns there', async (redirect_uri, origin) => {
    const { player, returned, redeem } = await approved({ redirect_uri, state: 'a b&c=é' });
    await redeem(returned);

    expect(returned.startsWith(new URL(redirect_uri).href)).toBe(true);
    expect((await player.read('/v1/me/tokens')).items[1].app.origin).toBe(origin);
  });

  test.each([
    ...[
      '',
      '/done',
      'http://app.example/',
      'http://localhost.evil.example/',
      'https://app.example/#done',
      'https://app.example/done?code=mine',
      'https://bank.example@evil.example/',
      'https://app.\nexample/',
      'javascript:alert(1)',
      'data:text/html,hello',
      `https://app.example/${'x'.repeat(2000)}`,
    ].map((redirect_uri) => [{ redirect_uri }, undefined]),
    [{ code_challenge: '' }, 'invalid_request'],
    [{ code_challenge_method: '' }, 'invalid_request'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ client_id: 'a\u202eb' }, 'invalid_request'],
    [{ response_type: 'token' }, 'unsupported_response_type'],
    [{ scope: 'play account' }, 'invalid_scope'],
  ])('does not redirect for %j, but says why', async (changes, error) => {
    const { answer } = await app.startInBrowser({ state: '"><script>', ...changes });
    const page = await answer.text();

    expect([answer.status, answer.headers.get('location')]).toEqual([400, null]);
    expect(page).toContain(`${Object.keys(changes)[0]}: `);
    expect(/href="https:[^"]+error=(\w+)/.exec(page)?.[1]).toBe(error);
    expect(page).not.toContain('<script');
  });

  test('tells the app when the player says no, and takes one answer only', async () => {
    const player = await server.api.signUp();
    const { userCode, redeem } = await app.startInBrowser();

    expect(await errorOf(redeem(await answerApp(player, userCode, false)))).toBe('access_denied');
    await expect(answerApp(player, userCode)).rejects.toThrow('not_found');
  });

  test('gives the same code to an approval that is repeated with its key', async () => {
    const player = await server.api.signUp();
    const path = `/v1/me/app-requests/${(await app.startInBrowser()).userCode}`;
    const approve = () => player.ok('POST', path, { approve: true }, { 'idempotency-key': 'one' });

    expect(await approve()).toEqual(await approve());
  });

  test.each([{ proof: 'x'.repeat(43) }, { uri: 'https://app.example/done/' }])(
    'refuses a code with %j, and then for good',
    async (wrong) => {
      const { returned, redeem } = await approved();

      expect(await errorOf(redeem(returned, wrong))).toBe('invalid_grant');
      expect(await errorOf(redeem(returned))).toBe('invalid_grant');
    },
  );

  test('does not take a code as a device code, which needs no verifier', async () => {
    const { returned } = await approved();
    const device_code = new URL(returned).searchParams.get('code');
    const grant_type = 'urn:ietf:params:oauth:grant-type:device_code';

    expect(await post('token', { grant_type, client_id: 'test app', device_code })).toMatchObject({
      error: 'invalid_grant',
    });
  });

  test('revokes the token of a code that is used twice, even at once', async () => {
    const { player, returned, redeem } = await approved();

    const errors = await Promise.all([1, 2].map(() => errorOf(redeem(returned))));

    expect(errors.toSorted()).toEqual(['invalid_grant', 'none']);
    expect((await player.read('/v1/me/tokens')).items).toHaveLength(1);
  });

  test('revokes it even after a try with the wrong verifier', async () => {
    const { returned, redeem } = await approved();
    const token = holding(await redeem(returned));

    await errorOf(redeem(returned, { proof: 'x'.repeat(43) }));
    expect(await codeOf(token.get('/v1/me'))).toBe(200);
    await errorOf(redeem(returned));
    expect(await codeOf(token.get('/v1/me'))).toBe('unauthenticated');
  });

  test('refuses a code once the token that approved it has expired', async () => {
    const expiresAt = new Date(clock.now() + 10_000).toISOString();
    const device = await (await server.api.signUp()).withToken({ expiresAt });
    const { userCode, redeem } = await app.startInBrowser();
    const returned = await answerApp(device, userCode);
    clock.advance(10);

    expect(await errorOf(redeem(returned))).toBe('invalid_grant');
  });

  test.each([
    ['5 minutes', () => clock.advance(300)],
    ['its player is erased', (player) => player.ok('DELETE', '/v1/me')],
  ])('refuses a code after %s', async (_when, happen) => {
    const { player, returned, redeem } = await approved();
    await happen(player);

    expect(await errorOf(redeem(returned))).toBe('invalid_grant');
  });

  test('stores and logs no code or token', async () => {
    const { userCode, returned, redeem } = await approved();
    const { access_token } = await redeem(returned);
    const { appRequest, token, idempotencyKey } = server.context.database.queries;
    const rows = await Promise.all(
      [appRequest, token, idempotencyKey].map((all) => all.findMany()),
    );

    for (const secret of [userCode, new URL(returned).searchParams.get('code'), access_token]) {
      expect(JSON.stringify([rows, server.logs])).not.toContain(secret);
    }
  });
});

describe('the device flow', () => {
  test('waits for the player, who may type the code loosely', async () => {
    const player = await server.api.signUp();
    const { user_code, interval, poll } = await app.startOnDevice();

    expect(await errorOf(poll())).toBe('authorization_pending');
    expect(await errorOf(poll())).toBe('slow_down');
    clock.advance(interval);
    expect(await errorOf(poll())).toBe('authorization_pending');
    expect(await answerApp(player, ` ${user_code.toLowerCase().replace('-', ' ')}`)).toBeNull();

    expect((await holding(await poll()).read('/v1/me')).id).toBe(player.id);
    expect((await player.read('/v1/me/tokens')).items[1].app).toEqual({
      clientId: 'test app',
      origin: null,
    });
    expect(await errorOf(poll())).toBe('invalid_grant');
  });

  test('asks only to read by default, and ends with a no or with time', async () => {
    const player = await server.api.signUp();
    const [denied, ignored] = [await app.startOnDevice({}), await app.startOnDevice()];

    expect((await player.read(`/v1/me/app-requests/${denied.user_code}`)).scopes).toEqual(['read']);
    await answerApp(player, denied.user_code, false);
    expect(await errorOf(denied.poll())).toBe('access_denied');
    clock.advance(ignored.expires_in);
    expect(await errorOf(ignored.poll())).toBe('expired_token');
    await expect(answerApp(player, ignored.user_code)).rejects.toThrow('not_found');

    clock.advance(600);
    await server.modules.oauth.jobs[0].run();
    expect(await server.context.database.queries.appRequest.count()).toBe(0);
  });
});

test('an app can give its token up, and an unknown one is no error', async () => {
  const { returned, redeem } = await approved();
  const issued = await redeem(returned);
  const socket = await holding(issued).socket();
  await socket.next('ready');

  await app.revoke(issued.access_token);
  await app.revoke(issued.access_token);

  expect(await socket.closed).toBe(1008);
  expect(await codeOf(holding(issued).get('/v1/me'))).toBe('unauthenticated');
});

test.each([
  ['token', '', 'invalid_request', /grant_type/],
  ['token', 'grant_type=password', 'unsupported_grant_type', /authorization_code/],
  ['token', 'grant_type=authorization_code&code=a&code=b', 'invalid_request', /only once/],
  ['device', 'client_id=a&scope=read,play', 'invalid_scope', /spaces/],
  ['device', 'client_id=%00', 'invalid_request', /client_id/],
  ['device', '{"client_id": "a"}', 'invalid_request', /form/],
  ['revoke', '', 'invalid_request', /token/],
])('/oauth/%s with %j is %s', async (endpoint, body, error, cause) => {
  const answer = await fetch(`${server.url}/oauth/${endpoint}`, { method: 'POST', body });

  expect([answer.status, answer.headers.get('cache-control')]).toEqual([400, 'no-store']);
  expect(await answer.json()).toEqual({ error, error_description: expect.stringMatching(cause) });
});

test('with no PUBLIC_URL, the issuer is the address that the client used', async () => {
  const url = `${server.url}/.well-known/oauth-authorization-server`;
  const answer = await new Promise((resolve) =>
    get(url, { headers: { host: 'club:80' } }, resolve),
  );

  expect(await json(answer)).toMatchObject({ issuer: 'http://club' });
});

describe('with limits, under a path, and for members only', () => {
  const PUBLIC_URL = 'https://club.example/play';
  const strict = useServer({ clock, env: { RATE_LIMIT: 'on', PUBLIC_URL, PUBLIC_VIEW: 'off' } });
  const start = () => fetch(`${strict.url}/oauth/device`, { method: 'POST', body: 'client_id=a' });

  test.each(['', '/play'])('the metadata is at its path, and then %j', async (path) => {
    const answer = await fetch(`${strict.url}/.well-known/oauth-authorization-server${path}`);

    expect(await answer.json()).toMatchObject({
      issuer: PUBLIC_URL,
      token_endpoint: `${PUBLIC_URL}/oauth/token`,
    });
  });

  test('a player with too many tokens is told before the app is', async () => {
    const player = await strict.api.signUp();
    for (let held = 1; held < 100; held++) await player.withToken({});
    const { user_code } = await (await start()).json();

    await expect(answerApp(player, user_code)).rejects.toThrow('limit_reached');
    expect(await answerApp(player, user_code, false)).toBeNull();
  });

  test("apps cannot use up their player's channels or sockets", async () => {
    const player = await strict.api.signUp();
    const greedy = await player.withToken({ scopes: ['notices'] });
    const add = (api, n) =>
      api.post('/v1/me/channels', {
        type: 'webhook',
        url: `https://hook.example/${n}`,
        notices: ['invited'],
      });
    for (let n = 0; n < 10; n++) await add(greedy, n);
    for (let n = 0; n < MAX_SOCKETS.player; n++) await (await greedy.socket()).next('ready');

    expect([await codeOf(add(greedy, 10)), await codeOf(add(player, 10))]).toEqual([
      'limit_reached',
      201,
    ]);
    expect(await (await greedy.socket()).closed).toBe(1013);
    expect((await (await player.socket()).next('ready')).player.id).toBe(player.id);
  });

  test('one address can neither fill the table nor guess at codes', async () => {
    clock.advance(3600);
    const player = await strict.api.signUp();
    const guess = () => player.get('/v1/me/app-requests/0000-0000');
    for (let tries = 0; tries < 120; tries++) {
      expect([(await start()).status, (await guess()).status]).toEqual([200, 404]);
    }

    expect([(await start()).status, (await guess()).status]).toEqual([429, 429]);
  });
});
