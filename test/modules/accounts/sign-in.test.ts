import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { Api } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { startReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';

const clock = new TestClock();
const server = useServer({ clock, env: { RATE_LIMIT: 'on', LOG_LEVEL: 'debug' } });

const signIn = (code, label?) => server.api.post('/v1/sign-in', { code, label });
const issue = (player, headers?) => player.ok('POST', '/v1/me/sign-in-codes', undefined, headers);

// Refills the limits.
beforeEach(() => clock.advance(3600));

describe('a sign-in code', () => {
  test('gives another device a token of its own, however it is typed', async () => {
    const player = await server.api.signUp();
    const { code, url } = await issue(player);
    expect(code).toMatch(/^[\dA-Z]{4}(-[\dA-Z]{4}){3}$/);
    expect(url).toBe(`${server.url}/#/sign-in/${code}`);

    const typed = code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l');
    const { body } = await signIn(` ${typed}\n`, 'phone');
    expect(body.player.id).toBe(player.id);
    expect((await new Api(server.url, body.token).read('/v1/me/tokens')).items).toMatchObject([
      { current: false },
      { current: true, label: 'phone' },
    ]);
  });

  test('works once, even when raced', async () => {
    const { code } = await issue(await server.api.signUp());
    const answers = await Promise.all(Array.from({ length: 6 }, () => signIn(code)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404, 404, 404, 404, 404]);
  });

  test('lasts ten minutes', async () => {
    const player = await server.api.signUp();
    const [early, late] = [await issue(player), await issue(player)];
    clock.advance(599);
    expect((await signIn(early.code)).status).toBe(201);
    clock.advance(1);
    expect(Date.parse(late.expiresAt)).toBe(clock.now());
    expect((await signIn(late.code)).status).toBe(404);
  });

  test('dies with the token that made it', async () => {
    const player = await server.api.signUp();
    const { id, token } = await player.ok('POST', '/v1/me/tokens');
    const { code } = await issue(new Api(server.url, token));
    await player.ok('DELETE', `/v1/me/tokens/${id}`);
    expect((await signIn(code)).status).toBe(404);
  });

  test('is the same for a retry, yet is neither stored nor logged', async () => {
    const player = await server.api.signUp();
    const key = { 'idempotency-key': 'once' };
    const first = await issue(player, key);
    expect(await issue(player, key)).toEqual(first);

    const { queries } = server.context.database;
    const where = { playerId: player.id };
    const codes = await queries.signInCode.findMany({ where });
    expect(codes).toHaveLength(1);
    const kept = [codes, await queries.idempotencyKey.findMany({ where }), server.logs];
    expect(JSON.stringify(kept)).not.toMatch(new RegExp(first.code.replaceAll('-', '-?')));
  });

  test('cannot be guessed at speed', async () => {
    for (let guess = 0; guess < 30; guess++) expect((await signIn(`${guess}`)).status).toBe(404);
    expect((await signIn('30')).status).toBe(429);
  });
});

// No notice is ever queued here, and every URL points at this file's own receiver.
describe('with no SMTP_URL or WEBHOOK_ALLOW_PRIVATE', async () => {
  const receiver = await startReceiver();
  afterAll(() => receiver.close());

  test('email is refused with the reason', async () => {
    const player = await server.api.signUp();
    const address = 'north@example.com';
    for (const { body } of [
      await player.post('/v1/me/channels', { type: 'email', address }),
      await server.api.post('/v1/recovery', { address }),
    ]) {
      expect(body).toMatchObject({ code: 'forbidden', detail: expect.stringMatching(/SMTP_URL/) });
    }
    const { items } = await server.api.read('/v1/channel-types');
    expect(items.filter(({ available }) => !available)).toMatchObject([{ type: 'email' }]);
  });

  test.each([
    ['http://127.0.0.1', 'must begin with https://'],
    ['https://127.0.0.1', 'must be at a public address'],
    ['https://0x7f.1', 'must be at a public address'],
    ['https://[::ffff:127.0.0.1]', 'must be at a public address'],
    ['https://localhost', 'must be at a public address'],
    ['https://north:pw@127.0.0.1', 'must not hold a user name or password'],
  ])('a channel at %s is refused', async (origin, message) => {
    const player = await server.api.signUp();
    for (const type of ['webhook', 'discord']) {
      const url = `${origin}:${receiver.port}/`;
      const { body } = await player.post('/v1/me/channels', { type, url });
      expect(body.errors).toEqual([{ field: 'url', message }]);
    }
  });
});
