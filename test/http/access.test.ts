import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROUTES } from '../../src/api.js';
import { SCOPES } from '../../src/base/scopes.js';
import { createLogger } from '../../src/cli/logger.js';
import { buildApp } from '../../src/http/app.js';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { Api, codeOf } from '../support/api.js';
import { useServer } from '../support/server.js';
import { spec } from '../support/spec.js';

const server = useServer({ env: { ADMIN_KEY } });
let player, revoked, suspended, apps;

beforeAll(async () => {
  [player, revoked, suspended] = await server.api.signUpMany(3);
  const admin = await signUpAdmin(server.api);
  await admin.ok('PATCH', `/v1/admin/players/${suspended.id}`, { suspended: true });
  // An admin's, so that only its scope can keep one out.
  apps = await Promise.all(SCOPES.map((scope) => admin.withToken({ scopes: [scope] })));
  const [{ id }] = (await revoked.read('/v1/me/tokens')).items;
  await revoked.ok('DELETE', `/v1/me/tokens/${id}`);
});

const operations = Object.entries(spec.paths).flatMap(([template, methods]) =>
  Object.entries(methods).map(([method, { operationId, security }]) => ({
    operationId,
    method: method.toUpperCase(),
    path: template.replace('{seat}', '1').replace(/\{\w+\}/g, randomUUID()),
    takesToken: security.some((scheme) => 'token' in scheme),
    needsToken: security.length > 0 && security.every((scheme) => Object.keys(scheme).length > 0),
    scope: security.find((scheme) => 'app' in scheme)?.app[0] ?? 'account',
  })),
);

// The socket's token is checked after the upgrade: see modules/games/socket.test.ts.
describe.each(operations.filter(({ operationId }) => operationId !== 'openSocket'))(
  '$operationId',
  ({ method, path, takesToken, needsToken, scope }) => {
    test('enforces the access that the spec declares', async () => {
      const own = method === 'DELETE' && path === '/v1/me' ? await server.api.signUp() : player;
      const callers = [server.api, new Api(server.url, 'outcry_unknown'), revoked, suspended, own];

      const answers = await Promise.all(callers.map((caller) => caller.send(method, path)));

      const refused = answers.map(({ status }) => status === 401);
      expect(refused).toEqual([needsToken, takesToken, takesToken, false, false]);
      expect(answers[3].body.code === 'suspended').toBe(takesToken);
      expect(answers[4].body.code === 'forbidden').toBe(path.startsWith('/v1/admin/'));
      for (const { body } of answers)
        expect(body.detail ?? '').not.toMatch(/^There is no \w+ route/);
    });

    test.runIf(takesToken)('takes the scope that the spec declares, and no other', async () => {
      const answers = await Promise.all(apps.map((app) => app.send(method, path)));

      const lacking = answers.map(({ body }) => body.code === 'insufficient_scope' && body.scope);
      expect(lacking).toEqual(SCOPES.map((held) => !['read', held].includes(scope) && scope));
    });
  },
);

test('no scope reaches the account or the admin, and `read` changes nothing', () => {
  const leadsIn = /^\/v1\/(admin|me\/(account|admin|app|blocks|export|recovery|sign-in|tokens))/;
  const scoped = ROUTES.filter(({ scope, access }) => scope !== 'account' && access !== 'newcomer');
  const writes = scoped.filter(({ method }) => method !== 'GET');

  expect(scoped.filter(({ path }) => leadsIn.test(path))).toEqual([]);
  expect(writes.filter(({ path, scope }) => path === '/v1/me' || scope === 'read')).toEqual([]);
});

test('access is checked before the body is read', async () => {
  expect(await codeOf(server.api.post('/v1/games', 'x'.repeat(70_000)))).toBe('unauthenticated');
});

test('every route that a module serves is in the spec', () => {
  const idsOf = (routes) => routes.map(({ operationId }) => operationId).sort();
  const served = Object.values(server.modules).flatMap(({ routes }) => routes);

  expect(idsOf(served)).toEqual(idsOf(ROUTES));
  expect(idsOf(operations)).toEqual(expect.arrayContaining(idsOf(served)));
});

test("a module's pages cannot add an API path, which would have no access check", async () => {
  const pages = async (app) => void app.get('/v1/secrets', () => 'all');
  const log = createLogger('silent');

  const building = buildApp({ routes: [], metrics: [], pages: [pages], corsOrigins: '*', log });

  await expect(building).rejects.toThrow('/v1/secrets would skip the access check');
});

test("a player's private columns are in no answer", async () => {
  const answers = [await player.read('/v1/me'), await server.api.read(`/v1/players/${player.id}`)];

  for (const answer of answers) expect(Object.keys(answer)).toEqual(['id', 'name', 'kind']);
});
