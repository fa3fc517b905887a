import { describe, expect, test } from 'vitest';
import { TOKEN_CAP } from '../../../src/modules/accounts/limits.js';
import { Api, codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';

const clock = new TestClock();
const server = useServer({ clock, env: { RATE_LIMIT: 'on' } });
const signIn = (code) => server.api.post('/v1/sign-in', { code });
const newKey = async (player, headers?) =>
  (await player.ok('POST', '/v1/me/recovery-key', {}, headers)).key;
const tokensOf = async (player) => (await player.read('/v1/me/tokens?limit=1000')).items;

describe('a recovery key', () => {
  test('signs in any number of times, however it is typed, with every token gone', async () => {
    const player = await server.api.signUp();
    const key = await newKey(player);
    expect((await player.read('/v1/me/account')).recoveryKeyCreatedAt).not.toBeNull();
    await player.ok('DELETE', `/v1/me/tokens/${(await tokensOf(player))[0].id}`);
    clock.advance(1000 * 24 * 3600);

    for (const typed of [key, ` ${key.toLowerCase().replaceAll('-', ' ')}.\n`]) {
      expect((await signIn(typed)).body.player.id).toBe(player.id);
    }
  });

  test('replaces the last, is the same on a retry, and can be revoked', async () => {
    const player = await server.api.signUp();
    const old = await newKey(player);
    const key = await newKey(player, { 'idempotency-key': 'k' });

    expect(await newKey(player, { 'idempotency-key': 'k' })).toBe(key);
    expect([await codeOf(signIn(old)), await codeOf(signIn(key))]).toEqual(['not_found', 201]);
    await player.ok('DELETE', '/v1/me/recovery-key');
    expect(await codeOf(signIn(key))).toBe('not_found');
    expect((await player.read('/v1/me/account')).recoveryKeyCreatedAt).toBeNull();
  });

  test('works at the cap on tokens, in place of the one unused for longest', async () => {
    const player = await server.api.signUp();
    const key = await newKey(player);
    const idle = await player.ok('POST', '/v1/me/tokens', {});
    clock.advance(600);
    for (let count = 2; count < TOKEN_CAP.max; count++)
      await player.ok('POST', '/v1/me/tokens', {});
    await server.modules.accounts.internals.tokens.use.run();

    expect(await codeOf(signIn(key))).toBe(201);

    expect(await tokensOf(player)).toHaveLength(TOKEN_CAP.max);
    expect(await codeOf(new Api(server.url, idle.token).get('/v1/me'))).toBe('unauthenticated');
  });
});

describe('a token', () => {
  test('is labelled at sign-up, and can be relabelled by its owner alone', async () => {
    const { token } = await server.api.ok('POST', '/v1/players', { name: 'north', label: 'phone' });
    const player = new Api(server.url, token);
    const [{ id, label }] = await tokensOf(player);
    const relabel = (by) => by.send('PATCH', `/v1/me/tokens/${id}`, { label: 'old phone' });

    expect([label, (await relabel(player)).body.label]).toEqual(['phone', 'old phone']);
    expect(await codeOf(relabel(await server.api.signUp()))).toBe('not_found');
  });

  test('has a last use, which an open socket keeps fresh', async () => {
    const player = await server.api.signUp();
    const { token } = await player.ok('POST', '/v1/me/tokens', {});
    const age = async () => {
      await server.modules.accounts.internals.tokens.use.run();
      const { lastUsedAt } = (await tokensOf(player))[1];
      return lastUsedAt && (clock.now() - Date.parse(lastUsedAt)) / 1000;
    };
    expect(await age()).toBeNull();

    const socket = await new Api(server.url, token).socket();
    await socket.next('ready');
    expect(await age()).toBe(0);
    clock.advance(3600);
    expect(await age()).toBe(0);
    await socket.close();
    await player.read('/v1/me');
    clock.advance(3600);
    expect(await age()).toBe(3600);
  });

  test('works on the socket with the line end that it had in a file', async () => {
    const player = await server.api.signUp();
    const socket = await server.api.socket();

    socket.send({ type: 'auth', token: `\ufeff${player.token}\r\n` });

    expect((await socket.next('ready')).player.id).toBe(player.id);
    await socket.close();
  });
});
