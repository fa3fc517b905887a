import { randomBytes } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Download } from '../../src/http/download.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';

const ORIGIN = 'https://app.example';
const server = useServer({ env: { CORS_ORIGINS: ORIGIN } });

function get(path: string, { token } = server.api, headers = {}) {
  const authorization = token && { authorization: `Bearer ${token}` };
  return fetch(server.url + path, { headers: { ...authorization, ...headers } });
}

const tagOf = async (...request) => (await get(...request)).headers.get('etag');

describe('an ETag', () => {
  test('gets 304 until the answer changes, and only for the same viewer', async () => {
    const table = await Table.start(server.api);
    const [north, east] = table.players;
    const unless = { 'if-none-match': await tagOf(table.path, north) };

    const same = await get(table.path, north, unless);
    expect([same.status, await same.text()]).toEqual([304, '']);
    expect((await get(table.path, east, unless)).status).toBe(200);
    expect((await get(table.path, { token: 'bad' }, unless)).status).toBe(401);

    await table.act((await table.game()).waitingOn[0], { type: 'pass' });
    expect((await get(table.path, north, unless)).status).toBe(200);
  });

  test("does not change with another seat's standing order", async () => {
    const table = await Table.start(server.api);
    const { waitingOn, state } = await table.game();
    const [orderer, other] = table.players.filter((_, seat) => seat !== waitingOn[0]);
    const paths = [table.path, `${table.path}/events`, '/v1/games', '/v1/games?mine=true'];
    const tags = (viewer) => Promise.all(paths.map((path) => tagOf(path, viewer)));
    const [before, own] = [await tags(other), await tagOf(table.path, orderer)];

    await orderer.ok('PUT', `${table.path}/order`, { auction: state.auction, max: 4000 });

    expect(before).not.toContain(null);
    expect(await tags(other)).toEqual(before);
    expect(await tagOf(table.path, orderer)).not.toBe(own);
    expect((await get(table.path, other)).headers.get('last-modified')).toBeNull();
  });

  test('can be read by a page of another origin', async () => {
    const { headers } = await get('/v1/rulesets', server.api, { origin: ORIGIN });

    expect(headers.get('access-control-expose-headers')).toContain('ETag');
    expect(headers.get('vary')).toBe('Origin, authorization, accept-encoding');
  });
});

test('no shared cache may keep an answer, and no cache at all chat, the account or an error', async () => {
  const table = await Table.start(server.api);
  const [player] = table.players;
  const policyOf = async (path) => (await get(path, player)).headers.get('cache-control');

  for (const path of [table.path, '/v1/me/turns', '/v1/rulesets', '/v1/exports']) {
    expect(await policyOf(path)).toBe('private, no-cache');
  }
  for (const path of [`${table.path}/chat`, '/v1/me/tokens', '/v1/me/export', '/v1/games/none']) {
    expect(await policyOf(path)).toBe('no-store');
  }
  expect((await player.post('/v1/me/tokens', {})).headers['cache-control']).toBe('no-store');
});

test.each(['gzip', 'br'])(
  'a long answer is sent as %s to a client that takes it',
  async (coding) => {
    const table = await Table.start(server.api, { bots: ['random', 'random'] });
    await table.finish();

    for (const path of [`${table.path}/events`, '/v1/exports?limit=1', '/openapi.yaml']) {
      const [packed, plain] = await Promise.all(
        [coding, 'identity'].map((one) => get(path, server.api, { 'accept-encoding': one })),
      );
      expect([packed, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual([
        coding,
        null,
      ]);
      expect(await packed.text()).toBe(await plain.text());
    }
  },
);

describe('a compressed download that fails', () => {
  function failAfter(...pieces: string[]) {
    let fail;
    const failure = new Promise((_resolve, reject) => (fail = () => reject(new Error('It broke'))));
    async function* all() {
      yield* pieces;
      if (pieces.length === 0) fail();
      await failure;
    }
    const { exports } = server.modules.games.internals;
    const stream = vi.spyOn(exports, 'stream').mockResolvedValue(new Download(all()));
    onTestFinished(() => stream.mockRestore());
    return fail;
  }

  test('before its first byte is a problem that can be read', async () => {
    failAfter();

    expect(await (await get('/v1/exports')).json()).toMatchObject({ code: 'internal' });
  });

  test('later is cut, so that no client takes a part for the whole', async () => {
    const fail = failAfter(randomBytes(200_000).toString('hex'));
    const answer = await get('/v1/exports');
    fail();

    expect(answer.headers.get('content-encoding')).toBe('gzip');
    await expect(answer.text()).rejects.toThrow();
  });
});
