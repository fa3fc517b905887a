import { beforeAll, describe, expect, test } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { codeOf } from '../support/api.js';
import { useServer } from '../support/server.js';
import { spec } from '../support/spec.js';

/** All that a closed server answers without a token. None of it tells of members. */
const OPEN = [
  'getServer',
  'signUp',
  'checkSignUpCode',
  'signIn',
  'requestRecovery',
  'listChannelTypes',
  'listRulesets',
  'openSocket',
  'checkHealth',
  'checkReady',
  'getMetrics',
  'getSpec',
  'getTolerantSpec',
  'getSocketSpec',
];
const GAME = { type: 'for-sale', seats: 3, visibility: 'public' };

describe('a server that is by invitation', () => {
  const server = useServer({ env: { SIGN_UP: 'invite', ADMIN_KEY } });
  let member, game;
  beforeAll(async () => {
    member = await signUpAdmin(server.api, 'treasurer');
    game = await member.ok('POST', '/v1/games', GAME);
  });

  const operations = Object.entries(spec.paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => ({ operationId, method, template })),
  );

  test.each(operations)('guards $operationId', async ({ operationId, method, template }) => {
    const id = template.startsWith('/v1/players') ? member.id : game.id;
    const path = template.replace('{id}', id).replace(/\{\w+\}/g, '1');

    const { status, text = '' } = await server.api.send(method, path);

    expect(status === 401).toBe(!OPEN.includes(operationId));
    expect(text).not.toMatch(new RegExp(`treasurer|${member.id}|${game.id}`));
    if (method === 'get' && status === 401) expect((await member.get(path)).status).not.toBe(401);
  });

  test('refuses HEAD too', async () => {
    const { status } = await fetch(`${server.url}/v1/games/${game.id}`, { method: 'HEAD' });

    expect(status).toBe(401);
  });

  test('sends a socket nothing until it signs in', async () => {
    const socket = await server.api.socket();
    socket.send({ type: 'subscribe', gameId: game.id });

    expect(await socket.next('error')).toMatchObject({
      gameId: game.id,
      problem: { code: 'unauthenticated' },
    });
    socket.send({ type: 'auth', token: member.token });
    await socket.subscribe(game.id);
    expect(socket.received.map(({ type }) => type)).toEqual(['error', 'ready', 'update']);
    await socket.close();
  });
});

describe.each([
  { SIGN_UP: 'invite', PUBLIC_VIEW: 'on', answer: 200 },
  { SIGN_UP: 'open', PUBLIC_VIEW: 'off', answer: 'unauthenticated' },
])('SIGN_UP=$SIGN_UP with PUBLIC_VIEW=$PUBLIC_VIEW', ({ answer, ...env }) => {
  const server = useServer({ env });

  test('goes by PUBLIC_VIEW, and says so', async () => {
    expect(await codeOf(server.api.get('/v1/games'))).toBe(answer);
    expect((await server.api.read('/v1/server')).publicView).toBe(answer === 200);
  });
});
