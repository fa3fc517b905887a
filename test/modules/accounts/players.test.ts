import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Api, codeOf } from '../../support/api.js';
import { useServer } from '../../support/server.js';

const server = useServer();
const signUp = (name, more = {}) => server.api.post('/v1/players', { name, ...more });

describe('signing up', () => {
  test('gives a player, and a token that names them', async () => {
    const { status, body } = await signUp('  north\t', { kind: 'bot' });
    expect(status).toBe(201);
    expect(body.player).toEqual({ id: expect.any(String), name: 'north', kind: 'bot' });
    expect(await new Api(server.url, body.token).read('/v1/me')).toEqual(body.player);
    expect(await server.api.read(`/v1/players/${body.player.id.toUpperCase()}`)).toEqual(
      body.player,
    );
    expect((await signUp('east')).body.player.kind).toBe('human');
  });

  test.each([
    ['Han', '競売人'],
    ['Arabic', 'مزايد'],
    ['Persian, with a non-joiner', 'می\u200cخرم'],
    ['an emoji sequence', '👩‍👩‍👧'],
    ['one letter', 'x'],
    ['40 characters beyond the BMP', '🎲'.repeat(40)],
    ['40 decomposed letters', 'ệ'.normalize('NFD').repeat(40)],
    ['40 letters that composing splits', '\u0958'.repeat(40)],
    ['40 ligatures that each stand for a phrase', '\ufdfa'.repeat(40)],
    ['markup and SQL', `<b>'); DROP TABLE players; --`],
  ])('keeps a name in %s as it was sent', async (_kind, name) => {
    expect((await (await server.api.signUp(name)).read('/v1/me')).name).toBe(name);
  });

  test.each([
    ['case', 'Bidder', 'bIDDER'],
    ['normal form', 'caf\u00e9', 'cafe\u0301'],
    ['sharp s', 'Straße', 'STRASSE'],
    ['final sigma', 'ΟΔΟΣ', 'οδοσ'],
    ['width', 'wide', 'ｗｉｄｅ'],
    ['invisible characters', 'plain', 'pl\u200bain'],
    ['spacing', 'two words', 'two \u00a0words'],
  ])('refuses a name that differs from another only in %s', async (_kind, first, second) => {
    expect(await codeOf(signUp(first))).toBe(201);
    expect(await codeOf(signUp(second))).toBe('name_taken');
  });

  test.each(['', '   ', '\u200b', 'x'.repeat(41), 'a\nb', 'a\0b', 'a\ud800', 'a\u202eb', 7, null])(
    'refuses the name %j',
    async (name) => {
      expect((await signUp(name)).body.errors).toEqual([
        { field: 'name', message: expect.any(String) },
      ]);
    },
  );
});

describe('tokens', () => {
  test('can be issued, listed in pages and revoked, which closes only their sockets', async () => {
    const player = await server.api.signUp();
    const issued = await player.ok('POST', '/v1/me/tokens', { label: 'laptop' });
    const laptop = new Api(server.url, issued.token);
    expect((await laptop.read('/v1/me')).id).toBe(player.id);

    const first = await laptop.read('/v1/me/tokens?limit=1');
    const second = await laptop.read(`/v1/me/tokens?limit=1&cursor=${first.nextCursor}`);
    expect(first.items).toMatchObject([{ label: null, current: false }]);
    expect(second).toMatchObject({ items: [{ label: 'laptop', current: true }], nextCursor: null });

    const [kept, revoked] = await Promise.all([player.socket(), laptop.socket()]);
    await revoked.next('ready');
    expect(await codeOf(player.send('DELETE', `/v1/me/tokens/${issued.id}`))).toBe(204);
    expect(await revoked.closed).toBe(1008);
    expect(await codeOf(laptop.get('/v1/me'))).toBe('unauthenticated');
    await kept.caughtUp();
    await kept.close();
  });

  test('cannot be revoked by someone else', async () => {
    const [owner, other] = await server.api.signUpMany(2);
    const [{ id }] = (await owner.read('/v1/me/tokens')).items;
    expect(await codeOf(other.send('DELETE', `/v1/me/tokens/${id}`))).toBe('not_found');
    expect(await codeOf(owner.get('/v1/me'))).toBe(200);
  });

  test('are stored only as hashes, even when a retry can be given one again', async () => {
    const player = await server.api.signUp();
    const issue = () => player.ok('POST', '/v1/me/tokens', {}, { 'Idempotency-Key': 'k' });
    const issued = await issue();
    expect(await issue()).toEqual(issued);

    const { queries } = server.context.database;
    const stored = JSON.stringify(
      await Promise.all(
        [queries.token, queries.idempotencyKey, queries.player].map((table) => table.findMany()),
      ),
    );
    for (const token of [player.token, issued.token]) {
      expect(stored).toContain(createHash('sha256').update(token).digest('hex'));
      expect(stored).not.toContain(token.slice(-20));
    }
  });

  test.each(['Bearer nonsense', 'Bearer', 'Basic bm9ydGg6', ''])(
    '"%s" is a 401 even on a public read',
    async (authorization) => {
      const { status, headers } = await server.api.get('/v1/games', { authorization });
      expect([status, headers['www-authenticate']]).toEqual([401, 'Bearer']);
    },
  );

  test('are not taken from a URL', async () => {
    const { token } = await server.api.signUp();
    expect(await codeOf(server.api.get(`/v1/me?token=${token}`))).toBe('unauthenticated');
  });
});
