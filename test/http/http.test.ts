import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { knownMigrations } from '../../src/db/migrations/migrate.js';
import { useServer } from '../support/server.js';
import { assertMatches, spec } from '../support/spec.js';

// What surrounds the routes: probes, CORS, headers, the OpenAPI document and its browser.

const env: Record<string, string> = {};
const server = useServer({ env });
const ORIGIN = 'https://client.example';

test.each(['/healthz', '/readyz'])('%s is ok', async (path) => {
  expect(await server.api.read(path)).toEqual({ status: 'ok' });
});

test('answers carry a request id and security headers', async () => {
  const { headers, body } = await server.api.get('/v1/me');
  expect(headers['x-request-id']).toBe(body.requestId);
  expect(server.logs.join()).toContain(body.requestId);
  for (const answer of [headers, (await server.api.get('/v1/games')).headers]) {
    expect(answer['x-content-type-options']).toBe('nosniff');
  }
});

test('/docs loads nothing from elsewhere', async () => {
  const page = await fetch(`${server.url}/docs`);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  const links = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(
    ([, link]) => link,
  );
  expect(links.length).toBeGreaterThan(3);
  for (const link of links) {
    const url = new URL(link, page.url);
    expect(url.origin).toBe(server.url);
    const file = await fetch(url);
    expect(file.status).toBe(200);
    const text = await file.text();
    if (link.endsWith('initializer.js')) expect(text).toContain('validatorUrl: null');
  }
  expect((await (await fetch(`${server.url}/docs/json`)).json()).paths).toEqual(spec.paths);
});

test.each(['/docs', '/docs/', '/docs/?from=mail'])('%s works under a path', async (path) => {
  const outside = 'https://outcry.example/play';
  const page = await (await fetch(server.url + path)).text();
  const script = new URL(/src="([^"]+)"/.exec(page)[1], outside + path);
  expect(script.href).toBe(`${outside}/docs/static/swagger-ui-bundle.js`);
  const { servers } = await (await fetch(`${server.url}/docs/json`)).json();
  expect(new URL(servers[0].url, `${outside}/docs/json`).href).toBe(`${outside}/`);
});

describe('methods', () => {
  const send = (method, path, body?) =>
    fetch(server.url + path, { method, body, headers: { 'content-type': 'application/json' } });

  test.each([
    ['DELETE', '/v1/games', 'GET, HEAD, POST, OPTIONS'],
    ['GET', '/v1/sign-in?code=a', 'POST, OPTIONS'],
    ['PROPFIND', '/v1/me', 'GET, HEAD, PATCH, DELETE, OPTIONS'],
    ['POST', '/v1/games/any/order', 'PUT, DELETE, OPTIONS'],
    ['POST', '/healthz', 'GET, HEAD, OPTIONS'],
  ])('%s %s is 405, whatever its body, and OPTIONS agrees', async (method, path, allow) => {
    const refused = await send(method, path, method === 'GET' ? undefined : '{');
    expect([refused.status, refused.headers.get('allow')]).toEqual([405, allow]);
    expect(refused.headers.get('access-control-allow-origin')).toBe('*');
    expect((await refused.json()).code).toBe('method_not_allowed');
    const options = await send('OPTIONS', path);
    expect([options.status, options.headers.get('allow')]).toEqual([204, allow]);
  });

  test.each(['GET', 'POST', 'OPTIONS'])('%s of a path that has no route is 404', async (method) => {
    expect((await send(method, '/v1/nothing')).status).toBe(404);
    const { status, detail } = await (await send(method, '/v1/games/?mine=true')).json();
    expect([status, detail]).toEqual([404, expect.stringContaining('its last slash')]);
  });

  test.each(['/v1/rulesets', '/v1/me', '/openapi.yaml'])('HEAD %s is as GET', async (path) => {
    const [head, got] = [await send('HEAD', path), await send('GET', path)];
    expect(head.status).toBe(got.status);
    expect(Number(head.headers.get('content-length'))).toBe((await got.arrayBuffer()).byteLength);
  });
});

describe('an Idempotency-Key in quotes', () => {
  const NEW_GAME = { type: 'for-sale', seats: 3 };
  const create = (player, key) =>
    player.ok('POST', '/v1/games', NEW_GAME, { 'Idempotency-Key': key });

  test.each([
    ['abc', '"abc"'],
    ['a"b\\c', String.raw`"a\"b\\c"`],
    ['k'.repeat(255), `"${'k'.repeat(255)}"`],
  ])('is the key without them: %#', async (bare, quoted) => {
    const player = await server.api.signUp();
    expect(await create(player, quoted)).toEqual(await create(player, bare));
  });

  test('finds a request that 0.1.0 stored with its quotes, once that is migrated', async () => {
    const player = await server.api.signUp();
    const first = await create(player, 'old');
    const { queries } = server.context.database;
    await queries.idempotencyKey.updateMany({ where: { key: 'old' }, data: { key: '"old"' } });
    const { sql } = (await knownMigrations()).find(({ name }) => name.endsWith('unquoted_keys'));
    await queries.$executeRawUnsafe(sql);
    expect(await create(player, '"old"')).toEqual(first);
  });
});

describe('openapi.yaml', () => {
  const { schemas } = spec.components;
  const membersOf = (union) =>
    Object.values(schemas[union].discriminator.mapping).map((ref) => ref.split('/').at(-1));

  test('is served', async () => {
    expect(parse(await (await fetch(`${server.url}/openapi.yaml`)).text()).info).toEqual(spec.info);
  });

  test("has beside it the socket's document, which names where the server listens", async () => {
    const { servers } = parse(await (await fetch(`${server.url}/asyncapi.yaml`)).text());
    expect(servers).toEqual({ outcry: { host: new URL(server.url).host, protocol: 'ws' } });
  });

  test('names the path in PUBLIC_URL as its server', async () => {
    env.PUBLIC_URL = 'https://outcry.example/play/';
    await server.restart();
    const served = parse(await (await fetch(`${server.url}/openapi.yaml`)).text());
    expect(served).toEqual({ ...spec, servers: [expect.objectContaining({ url: '/play' })] });

    const read = async (name) => parse(await (await fetch(`${server.url}/${name}`)).text());
    expect((await read('openapi-tolerant.yaml')).servers).toEqual(served.servers);
    expect(await read('asyncapi.yaml')).toMatchObject({
      asyncapi: '3.0.0',
      servers: { outcry: { host: 'outcry.example', protocol: 'wss', pathname: '/play' } },
    });
  });

  test('has an example of every game, action, legal entry, event and client message', () => {
    const members = ['NewGame', 'Game', 'Action', 'Legal', 'Event', 'ClientMessage'].flatMap(
      membersOf,
    );
    expect(members.filter((name) => !schemas[name].examples)).toEqual([]);
  });

  test('has only examples that are valid', () => {
    for (const [name, { examples = [] }] of Object.entries(schemas)) {
      for (const example of examples) assertMatches(name, example);
    }
    for (const { value } of Object.values(spec.components.examples))
      assertMatches('Problem', value);
  });
});

describe('CORS', () => {
  const allowed = async (origin) =>
    (await server.api.get('/v1/me', { origin })).headers['access-control-allow-origin'];

  test('lets any page in by default, and lets it read a problem and its Retry-After', async () => {
    const { status, headers } = await fetch(`${server.url}/v1/games/any/order`, {
      method: 'OPTIONS',
      headers: {
        origin: ORIGIN,
        'access-control-request-method': 'PUT',
        'access-control-request-headers': 'authorization,idempotency-key',
      },
    });
    expect(status).toBe(204);
    expect(headers.get('access-control-allow-methods')).toContain('PUT');
    expect(headers.get('access-control-allow-headers')).toBe('authorization,idempotency-key');
    expect(headers.get('access-control-expose-headers')).toContain('Retry-After');
    expect(await allowed(ORIGIN)).toBe('*');
  });

  test('lets in only CORS_ORIGINS when that is set', async () => {
    env.CORS_ORIGINS = `${ORIGIN}/, https://second.example`;
    await server.restart();
    expect(await allowed(ORIGIN)).toBe(ORIGIN);
    expect(await allowed('https://other.example')).toBeUndefined();
  });
});
