import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { useServer } from '../support/server.js';
import { assertMatches, spec } from '../support/spec.js';

// What surrounds the routes: probes, CORS, headers, the OpenAPI document and its browser.

const env: Record<string, string> = {};
const server = useServer({ env });
const ORIGIN = 'https://client.example';

test.each(['/healthz', '/readyz'])('%s is ok', async (path) => {
  expect(await server.api.read(path)).toEqual({ status: 'ok' });
});

test('answers carry a request id and security headers, and are not to be cached', async () => {
  const { headers, body } = await server.api.get('/v1/me');
  expect(headers['x-request-id']).toBe(body.requestId);
  expect(server.logs.join()).toContain(body.requestId);
  for (const answer of [headers, (await server.api.get('/v1/games')).headers]) {
    expect(answer).toMatchObject({
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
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

describe('openapi.yaml', () => {
  const { schemas } = spec.components;
  const membersOf = (union) =>
    Object.values(schemas[union].discriminator.mapping).map((ref) => ref.split('/').at(-1));

  test('is served', async () => {
    expect(parse(await (await fetch(`${server.url}/openapi.yaml`)).text()).info).toEqual(spec.info);
  });

  test('has an example of every game, action, legal entry, event and client message', () => {
    const members = [
      'NewGame',
      'KnownGame',
      'Action',
      'KnownLegal',
      'KnownEvent',
      'ClientMessage',
    ].flatMap(membersOf);
    expect(members.filter((name) => !schemas[name].examples)).toEqual([]);
  });

  test('has only examples that are valid', () => {
    for (const [name, { examples = [] }] of Object.entries(schemas)) {
      for (const example of examples) assertMatches(name, example);
    }
    for (const code of schemas.Problem.properties.code['x-extensible-enum']) {
      assertMatches('Problem', spec.components.examples[code].value);
    }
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
