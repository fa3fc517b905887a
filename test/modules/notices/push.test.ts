import { beforeAll, describe, expect, test } from 'vitest';
import { ROWS_PER_DELETE } from '../../../src/db/delete-in-batches.js';
import { prune } from '../../../src/modules/notices/prune.js';
import { pushPayload } from '../../../src/modules/notices/push/push.js';
import { subjectFor, Vapid } from '../../../src/modules/notices/push/vapid.js';
import { NOTICE_TYPES } from '../../../src/modules/notices/types.js';
import { Api, codeOf } from '../../support/api.js';
import { addChannel, channelsOf, newestDelivery, useNoticeServer } from '../../support/notices.js';
import { pushDevice, pushKeyOf } from '../../support/push.js';
import { eventually } from '../../support/receiver.js';
import { Table } from '../../support/table.js';
import { playedOut, started, viewOf } from './games.js';

const { server, clock, env, receiver, addPush, addWebhook, drained } = await useNoticeServer({
  RATE_LIMIT: 'on',
});

const subscribe = (player, subscription, more = {}) =>
  addChannel(player, { type: 'push', subscription, ...more });
const sendTest = (player, { path }) => player.ok('POST', `${path}/test`);

async function storedFor({ id }) {
  await prune(server.context);
  return server.context.database.queries.delivery.count({ where: { channelId: id } });
}

async function anotherDeviceOf(player) {
  const { token, id } = await player.ok('POST', '/v1/me/tokens', {});
  return { tokenId: id, device: new Api(server.url, token, player.id) };
}

describe('the keys', () => {
  test('are made on first use, once, however many nodes ask', async () => {
    const { queries } = server.context.database;
    expect(await queries.vapidKeys.count()).toBe(0);
    const nodes = Array.from({ length: 5 }, () => new Vapid(server.context));
    const keys = await Promise.all(nodes.map(async (node) => (await node.publicKey()).publicKey));
    expect(new Set(keys)).toEqual(new Set([await pushKeyOf(await server.api.signUp())]));
  });

  test.each([
    ['https://games.outcry.org:8443/play', 'https://games.outcry.org'],
    ['http://outcry.org.', 'https://outcry.org'],
    ...['127.0.0.1:3000', '[::1]', 'localhost', 'nas', 'nas.local', 'a.home.arpa', 'a.test'].map(
      (host) => [`https://${host}`, 'mailto:outcry@example.com'],
    ),
  ])('sign for a server at %s as %s', (publicUrl, subject) => {
    expect(subjectFor(publicUrl)).toBe(subject);
  });
});

describe('a push', () => {
  test('is signed and encrypted, lasts until the deadline, and has no topic to collapse on', async () => {
    const players = await server.api.signUpMany(3);
    const devices = await Promise.all(players.map((player) => addPush(player)));
    const table = await Table.start(server.api, { turnSeconds: 3600 }, players);
    const { waitingOn, deadline } = await table.game();
    const start = await devices[(waitingOn[0] + 1) % 3].push(1);
    const turn = await devices[waitingOn[0]].push(1);

    expect(start.payload).toMatchObject({ type: 'gameStarted', tag: table.id, time: null });
    expect(turn.payload).toMatchObject({
      title: 'Your turn in For Sale',
      body: expect.stringContaining(`Move by ${deadline}`),
      time: deadline,
      url: `#/games/${table.id}`,
      tag: table.id,
    });
    expect(turn.headers).toMatchObject({ ttl: '3600', urgency: 'high' });
    expect(turn.headers).not.toHaveProperty('topic');
  });

  test.each(NOTICE_TYPES)('of %s fits, with the longest names', (type) => {
    const long = '\u{1D160}'.repeat(200);
    const position = playedOut(started('for-sale', { seats: 6 })).at(-1);
    const game = { ...viewOf(position, Array(6).fill(long)), name: long };
    const [player, ...from] = game.players;
    const url = `https://outcry.example/${'x'.repeat(2000)}/#/games/${crypto.randomUUID()}`;
    const tournament = { ...game, organiser: player, roundCount: 1000, playerCount: 256 };
    const standings = from.slice(0, 4).map((one) => ({ player: one, rank: 256, points: 999.99 }));
    const payload = pushPayload({
      id: '1',
      at: new Date(0),
      type,
      player,
      details: { from, tournament, standings },
      game,
      url,
    });
    expect(Buffer.byteLength(JSON.stringify(payload))).toBeLessThanOrEqual(3993);
  });

  test.each([404, 410])('answered %i drops that subscription, and no other', async (status) => {
    const player = await server.api.signUp();
    const [ended, kept] = [await addPush(player, {}, status), await addPush(player)];
    await sendTest(player, ended);
    await eventually(async () => expect(await channelsOf(player)).toMatchObject([{ id: kept.id }]));
    expect(await storedFor(ended)).toBe(0);
  });

  test('is tried again when the service asks, but not once it is refused', async () => {
    const player = await server.api.signUp();
    const busy = (response) => response.writeHead(429, { 'retry-after': '120' }).end();
    await sendTest(player, await addPush(player, {}, busy, 403));
    const nextAttemptAt = new Date(clock.now() + 120_000).toISOString();
    await newestDelivery(player, { error: 'The receiver answered 429.', nextAttemptAt });
    clock.advance(120);
    await newestDelivery(player, { status: 'failed', attempts: 2 });
    expect(await channelsOf(player)).toMatchObject([{ status: 'active' }]);
  });

  test("that is refused is a warning, with the service's reason and no address", async () => {
    const player = await server.api.signUp();
    const refuse = (response) => {
      const { endpoint } = device.subscription;
      response
        .writeHead(403)
        .end(
          `BadJwtToken for ${endpoint} (${new URL(endpoint).pathname}) ${'and so on '.repeat(99)}`,
        );
    };
    const device = await addPush(player, {}, refuse);
    await sendTest(player, device);
    await newestDelivery(player, { status: 'failed', error: 'The receiver answered 403.' });

    const entry = server.logs
      .map((line) => JSON.parse(line))
      .find(({ channelId }) => channelId === device.id);
    expect(entry).toMatchObject({ level: 'warn', service: '127.0.0.1', status: 403 });
    expect(entry.reason).toMatch(/^BadJwtToken for … \(\/…\) and so on/);
    expect(entry.reason).toHaveLength(300);
  });
});

describe("a subscription's deliveries", () => {
  const run = (sql: string) => server.context.database.queries.$executeRawUnsafe(sql);
  const addDeliveries = ({ id }, count: number) =>
    run(`INSERT INTO deliveries (id, channel_id, type, at, status)
      SELECT gen_random_uuid(), '${id}', 'test', '2999-01-01', 'delivered'
      FROM generate_series(1, ${count})`);

  beforeAll(async () => {
    await run('CREATE TABLE deletions (channel_id uuid, size int)');
    await run(`CREATE FUNCTION count_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO deletions SELECT channel_id, count(*) FROM gone GROUP BY 1; RETURN NULL; END $$`);
    await run(`CREATE TRIGGER counted AFTER DELETE ON deliveries
      REFERENCING OLD TABLE AS gone EXECUTE FUNCTION count_deleted()`);
  });

  const ENDINGS = {
    'its token is revoked': (player, { tokenId }) =>
      player.ok('DELETE', `/v1/me/tokens/${tokenId}`),
    'its player is erased': (player) => player.ok('DELETE', '/v1/me'),
    'it is taken over': async (_player, { subscription }) =>
      subscribe(await server.api.signUp(), subscription),
    'its push service ends it': async (player, device) => {
      await sendTest(player, device);
      await eventually(async () => expect(await channelsOf(player)).toEqual([]));
    },
  };

  test.each(Object.entries(ENDINGS))('go in batches when %s', async (_name, end) => {
    const player = await server.api.signUp();
    const device = await addPush(player, {}, 410);
    await addDeliveries(device, ROWS_PER_DELETE + 1);

    await end(player, device);

    expect(await storedFor(device)).toBe(0);
    const { queries } = server.context.database;
    expect(
      await queries.$queryRaw`SELECT max(size) FROM deletions WHERE channel_id = ${device.id}::uuid`,
    ).toEqual([{ max: ROWS_PER_DELETE }]);
    expect(await queries.deletedChannel.count()).toBe(0);
  });

  test('stay if it was subscribed again just as it was deleted', async () => {
    const device = await addPush(await server.api.signUp());
    await addDeliveries(device, 3);
    await run(`INSERT INTO deleted_channels VALUES ('${device.id}')`);
    expect(await storedFor(device)).toBe(3);
  });
});

describe('a subscription', () => {
  test('is refused, by field, unless a browser could have made it', async () => {
    const player = await server.api.signUp();
    const { subscription } = pushDevice(receiver, '');
    const { p256dh, auth } = subscription.keys;
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    for (const [change, field] of [
      [{ keys: { auth, p256dh: offCurve } }, 'keys.p256dh'],
      [{ keys: { auth, p256dh: p256dh.slice(0, 44) } }, 'keys.p256dh'],
      [{ keys: { p256dh, auth: auth.slice(2) } }, 'keys.auth'],
      [{ keys: { p256dh, auth: `${auth} ` } }, 'keys.auth'],
      [{ keys: undefined }, 'keys'],
      [{ endpoint: 'push.example' }, 'endpoint'],
      [{ endpoint: subscription.endpoint.replace('//', '//me:secret@') }, 'endpoint'],
    ]) {
      const request = { type: 'push', subscription: { ...subscription, ...change } };
      const { body } = await player.post('/v1/me/channels', request);
      expect(body.errors).toMatchObject([{ field: `subscription.${field}` }]);
    }
  });

  test('may be padded and have an end, and gets every notice by default', async () => {
    const player = await server.api.signUp();
    const device = pushDevice(receiver, await pushKeyOf(player));
    const { endpoint, keys } = device.subscription;
    const padded = { p256dh: `${keys.p256dh}=`, auth: `${keys.auth}==` };
    const channel = await subscribe(player, { endpoint, expirationTime: 2e12, keys: padded });
    expect(channel.notices).toEqual(NOTICE_TYPES);
    await sendTest(player, channel);
    expect((await device.push(1)).payload.url).toBe('#/settings');
  });

  test('is one channel however often it is sent, and keeps its notices', async () => {
    const player = await server.api.signUp();
    const { subscription } = pushDevice(receiver, '');
    const again = (more?) => subscribe(player, subscription, more);
    await Promise.all([again(), again(), again({ notices: ['gameOver'] })]);
    const { id } = await again();
    expect(await channelsOf(player)).toMatchObject([{ id, notices: ['gameOver'] }]);
  });

  test('passes to the player who takes the device over, without what was waiting', async () => {
    const [former, next] = await server.api.signUpMany(2);
    const device = await addPush(former, {}, 503);
    await sendTest(former, device);
    await newestDelivery(former, { error: 'The receiver answered 503.' });
    const taken = await subscribe(next, device.subscription);
    expect([await channelsOf(former), await storedFor(device)]).toEqual([[], 0]);
    await sendTest(next, taken);
    expect((await device.push(2)).payload.body).toContain(next.name);
  });

  test("ends with its token, and with its player's erasure", async () => {
    const player = await server.api.signUp();
    const { device: phone, tokenId } = await anotherDeviceOf(player);
    const [revoked, kept] = [await addPush(phone), await addPush(player)];
    expect(revoked.tokenId).toBe(tokenId);
    for (const channel of [revoked, kept]) await sendTest(player, channel);
    await drained();
    await player.ok('DELETE', `/v1/me/tokens/${tokenId}`);
    expect(await channelsOf(player)).toMatchObject([{ id: kept.id }]);
    expect([await storedFor(revoked), await storedFor(kept)]).toEqual([0, 1]);

    await player.ok('DELETE', '/v1/me');
    const where = { playerId: player.id };
    expect(await server.context.database.queries.channel.count({ where })).toBe(0);
    expect(await storedFor(kept)).toBe(0);
  });

  test('is in the export, and its secrets are in no answer or log', async () => {
    const player = await server.api.signUp();
    const device = await addPush(player, {}, 500);
    await sendTest(player, device);
    await newestDelivery(player, { error: 'The receiver answered 500.' });
    const data = await player.read('/v1/me/export');
    expect(data).toMatchObject({
      channels: [{ type: 'push', notices: NOTICE_TYPES }],
      deliveries: [{ channelId: device.id }],
    });
    const { endpoint, keys } = device.subscription;
    const { privateKey } = await server.context.database.queries.vapidKeys.findFirstOrThrow();
    const answers = [
      await player
        .post(
          '/v1/me/channels',
          { type: 'push', subscription: device.subscription },
          { 'idempotency-key': 'again' },
        )
        .then(({ body }) => body),
      await player.ok('PATCH', device.path, {}),
      await player.read('/v1/push-key'),
      await player.read('/v1/me/export'),
      await channelsOf(player),
    ];
    for (const secret of [new URL(endpoint).pathname, keys.auth, keys.p256dh, privateKey]) {
      expect(JSON.stringify([answers, server.logs])).not.toContain(secret);
    }
  });

  test('has a cap of its own, at which a device can still subscribe again', async () => {
    const player = await server.api.signUp();
    const devices = Array.from({ length: 21 }, () => pushDevice(receiver, '').subscription);
    for (const subscription of devices.slice(1)) await subscribe(player, subscription);
    const add = (subscription) => player.post('/v1/me/channels', { type: 'push', subscription });
    expect(await codeOf(add(devices[0]))).toBe('limit_reached');
    expect(await codeOf(add(devices[1]))).toBe(201);
    await addWebhook(player);
  });

  test('is held to the address guard, when it is made and when it is sent to', async () => {
    const player = await server.api.signUp();
    const device = await addPush(player);
    await drained();

    env.WEBHOOK_ALLOW_PRIVATE = 'false';
    await server.restart();

    const endpoint = device.subscription.endpoint.replace('http:', 'https:');
    const request = { type: 'push', subscription: { ...device.subscription, endpoint } };
    expect((await player.post('/v1/me/channels', request)).body.errors).toEqual([
      { field: 'subscription.endpoint', message: 'must be at a public address' },
    ]);
    await sendTest(player, device);
    await newestDelivery(player, { status: 'failed', error: 'The URL must begin with https://.' });
    expect(device.payloads()).toEqual([]);
  });
});
