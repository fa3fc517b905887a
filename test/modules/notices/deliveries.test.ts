import { randomUUID } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { describe, expect, test, vi } from 'vitest';
import { DatabaseUnavailable } from '../../../src/db/errors.js';
import { webhookNotice } from '../../../src/modules/notices/webhooks/schema.js';
import { prune, pruneJob } from '../../../src/modules/notices/prune.js';
import { POSTGRES_URL } from '../../support/database.js';
import {
  channelsOf,
  deliveriesOf,
  newestDelivery,
  useNoticeServer,
} from '../../support/notices.js';
import { spawnServer } from '../../support/process.js';
import { eventually } from '../../support/receiver.js';
import { startNode } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const { server, clock, env, receiver, addWebhook, drained } = await useNoticeServer();

const DAY = 24 * 3600;
const TURNS = { notices: ['yourTurn'] };
const typesAt = ({ requests }) => requests.map(({ json }) => json.type);
const hang = () => undefined;
const iso = (seconds) => new Date(clock.now() + seconds * 1000).toISOString();

/** A game in which the player is waited on, and then nobody moves. */
async function awaitedGame(player, game = {}) {
  const others = await server.api.signUpMany(2);
  const table = await Table.start(server.api, { turnSeconds: null, ...game }, [player, ...others]);
  await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
  return table;
}

async function testedHook(...replies) {
  const player = await server.api.signUp();
  const hook = await addWebhook(player, {}, ...replies);
  const delivery = await player.ok('POST', `${hook.path}/test`);
  return { player, hook, delivery };
}

function failure(player, attempts) {
  return newestDelivery(player, { attempts, lastAttemptAt: iso(0), error: expect.any(String) });
}

test('a suspended player hears nothing of the games that go on without them', async () => {
  const table = await Table.start(server.api);
  const hooks = await Promise.all(
    table.players.map((player) => addWebhook(player, { notices: ['gameOver'] })),
  );

  await server.modules.accounts.forAdmins.changes.change(table.players[2].id, { suspended: true });
  await table.finish();
  await drained();

  expect(hooks.map(typesAt)).toEqual([['gameOver'], ['gameOver'], []]);
});

test('an outage of the database does not count as an attempt', async () => {
  const player = await server.api.signUp();
  await addWebhook(player, { notices: ['gameStarted'] });
  const reading = vi
    .spyOn(server.modules.games, 'readAfterOutageCredit')
    .mockRejectedValueOnce(new DatabaseUnavailable());

  await awaitedGame(player);
  await newestDelivery(player, { attempts: 0, error: null, nextAttemptAt: iso(1) });
  clock.advance(1);

  await newestDelivery(player, { status: 'delivered', attempts: 1 });
  reading.mockRestore();
});

describe('a webhook', () => {
  test('gets signed notices that hold its own view of the game and no secret', async () => {
    const player = await server.api.signUp();
    const hook = await addWebhook(player);
    const table = await awaitedGame(player, { seed: 'a-seed-to-keep-quiet' });

    const { body, headers, json } = await hook.request(2);
    expect(typesAt(hook)).toEqual(['gameStarted', 'yourTurn']);
    expect(new Webhook(hook.secret).verify(body, headers)).toEqual({
      type: 'yourTurn',
      timestamp: iso(0),
      data: {
        player: await player.read('/v1/me'),
        url: `${server.url}/#/games/${table.id}`,
        game: await table.game(0),
      },
    });
    expect(webhookNotice.parse(json)).toEqual(json);
    const sent = JSON.stringify(hook.requests);
    for (const secret of ['a-seed-to-keep-quiet', 'decks', player.token, hook.secret]) {
      expect(sent).not.toContain(secret);
    }
  });

  test('hears of a cancelled lobby, and only of what its player chose', async () => {
    const player = await server.api.signUp();
    const hook = await addWebhook(player, { notices: ['gameOver'] });
    await awaitedGame(player);
    const { id } = await player.ok('POST', '/v1/games', { type: 'high-bid', seats: 2 });
    await player.ok('POST', `/v1/games/${id}/cancel`);

    await drained();
    expect(typesAt(hook)).toEqual(['gameOver']);
    expect(hook.requests[0].json.data.game).toMatchObject({ id, status: 'cancelled' });
  });

  test('is warned with a quarter of the turn left, across a restart, unless it has moved', async () => {
    const [idle, brisk] = await server.api.signUpMany(2);
    const warnings = { notices: ['deadlineSoon'] };
    const hooks = [await addWebhook(idle, warnings), await addWebhook(brisk, warnings)];
    const table = await awaitedGame(idle, { turnSeconds: 400 });
    const moved = await awaitedGame(brisk, { turnSeconds: 400 });
    await moved.act(0, meekAction(await moved.game()));

    clock.advance(299);
    await drained();
    expect(hooks[0].requests).toEqual([]);
    expect(await deliveriesOf(idle)).toEqual([]);

    await server.restart(() => clock.advance(1));
    await drained();
    expect(hooks.map(typesAt)).toEqual([['deadlineSoon'], []]);
    expect(hooks[0].requests[0].json.data.game).toMatchObject({ id: table.id, deadline: iso(100) });
    expect(await deliveriesOf(brisk)).toEqual([]);
    for (const [seat, player] of [idle, brisk].entries())
      await player.ok('DELETE', hooks[seat].path);
  });

  test('adds no rows for players who have no channel', async () => {
    const { id } = await awaitedGame(await server.api.signUp(), { turnSeconds: 14 * DAY });
    const { queries } = server.context.database;
    expect(await queries.delivery.count({ where: { gameId: id } })).toBe(0);
  });
});

describe('a receiver that fails', () => {
  test('twice gets the notice on the third try, under the same id', async () => {
    const player = await server.api.signUp();
    const leak = (response) => response.writeHead(500).end('an internal page');
    const hook = await addWebhook(player, TURNS, leak, (response) => response.destroy());
    await awaitedGame(player);

    const first = await failure(player, 1);
    expect(first).toMatchObject({ status: 'pending', error: 'The receiver answered 500.' });
    clock.advance(3);
    const second = await failure(player, 2);
    expect(second.error).toBe('The connection failed (ECONNRESET).');
    expect(second.nextAttemptAt >= iso(8)).toBe(true);
    clock.advance(10);
    await newestDelivery(player, { status: 'delivered', attempts: 3, error: null });

    const header = (name) => hook.requests.map(({ headers }) => headers[name]);
    expect(header('webhook-id')).toEqual([first.id, first.id, first.id]);
    expect(new Set(header('webhook-timestamp')).size).toBe(3);
  });

  test('with Retry-After is sent nothing at all until then', async () => {
    const busy = (response) => response.writeHead(503, { 'retry-after': '120' }).end();
    const { player, hook } = await testedHook(busy);
    expect((await failure(player, 1)).nextAttemptAt).toBe(iso(120));

    await player.ok('POST', `${hook.path}/test`);
    clock.advance(119);
    await (await testedHook()).hook.request(1);
    expect(hook.requests).toHaveLength(1);
    clock.advance(1);
    await hook.request(3);
  });

  test("with Discord's retry_after is tried again then", async () => {
    const player = await server.api.signUp();
    const limited = (response) => response.writeHead(429).end('{"retry_after": 64.57}');
    const hook = await addWebhook(player, { type: 'discord' }, limited);
    await player.ok('POST', `${hook.path}/test`);
    expect((await failure(player, 1)).nextAttemptAt).toBe(iso(64.57));

    clock.advance(65);
    const { path, json } = await hook.request(2);
    expect(path).toMatch(/\?wait=true$/);
    expect(json.content).toContain('A test from Outcry');
  });

  test('until the turn is over is not told of it', async () => {
    const player = await server.api.signUp();
    const hook = await addWebhook(player, TURNS, 500);
    const table = await awaitedGame(player);
    await failure(player, 1);
    await table.act(0, meekAction(await table.game()));
    clock.advance(3);

    await newestDelivery(player, { status: 'outdated', attempts: 1, nextAttemptAt: null });
    expect(hook.requests).toHaveLength(1);
  });

  test('with 410 is left alone until a test gets through', async () => {
    const { player, hook } = await testedHook(410);
    await newestDelivery(player, { status: 'failed' });
    expect(await channelsOf(player)).toMatchObject([{ status: 'gone' }]);

    await awaitedGame(player);
    await player.ok('POST', `${hook.path}/test`);
    await drained();
    expect(typesAt(hook)).toEqual(['test', 'test']);
    expect(await channelsOf(player)).toMatchObject([{ status: 'active' }]);
  });

  test('with a redirect is not followed', async () => {
    const elsewhere = receiver.endpoint();
    const { player, hook } = await testedHook((response) =>
      response.writeHead(307, { location: elsewhere.url }).end(),
    );
    expect((await failure(player, 1)).error).toMatch(/307.*not followed/);
    expect(elsewhere.requests).toEqual([]);
    await player.ok('DELETE', hook.path);
  });

  test('to answer holds up neither moves nor other channels, nor a restart', async () => {
    const player = await server.api.signUp();
    const slow = await addWebhook(player, {}, hang);
    const quick = await addWebhook(player);
    await awaitedGame(player);
    await slow.request(1);
    await quick.request(2);
    expect(slow.requests).toHaveLength(1);

    await server.restart();
    await slow.request(3);
    expect(typesAt(slow).sort()).toEqual(['gameStarted', 'gameStarted', 'yourTurn']);
  });
});

describe('the outbox', () => {
  test('loses nothing when a process is killed before or during delivery', async () => {
    const players = await server.api.signUpMany(3);
    // The first notice hangs in flight, and the second waits behind it.
    const hook = await addWebhook(players[0], {}, hang);
    await server.restart(async () => {
      const doomed = await spawnServer({ ...server.database.env, ...env, PUBLIC_URL: server.url });
      try {
        const there = players.map((player) => player.at(doomed.url));
        const table = await Table.start(doomed.api, { turnSeconds: null }, there);
        await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
        await hook.request(1);
      } finally {
        await doomed.kill();
      }
      // Past the lease, which that process took by the real clock.
      clock.advance(3600);
    });

    await drained();
    expect(typesAt(hook).sort()).toEqual(['gameStarted', 'gameStarted', 'yourTurn']);
    expect(new Set(hook.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
  });

  test.skipIf(!POSTGRES_URL)('is sent once by two nodes', async () => {
    const other = await startNode(server.database, { clock, env });
    try {
      const player = await server.api.signUp();
      const hooks = await Promise.all(Array.from({ length: 10 }, () => addWebhook(player)));
      const queued = await Promise.all(
        Array.from({ length: 60 }, (_, index) =>
          player.at(other.url).ok('POST', `${hooks[index % 10].path}/test`),
        ),
      );
      await drained();
      const sent = hooks.flatMap(({ requests }) => requests.map((r) => r.headers['webhook-id']));
      expect(sent.sort()).toEqual(queued.map(({ id }) => id).sort());
    } finally {
      await other.close();
    }
  });

  test('carries a game that is played only by answering notices to its result, across a restart', async () => {
    const players = await server.api.signUpMany(3);
    const hooks = await Promise.all(players.map((player) => addWebhook(player)));
    await Table.start(server.api, { turnSeconds: 14 * DAY }, players);

    const read = [0, 0, 0];
    const results = new Map();
    for (let moves = 0; results.size < 3;) {
      const seat = await eventually(() => {
        const unread = hooks.findIndex(({ requests }, at) => requests.length > read[at]);
        expect(unread).not.toBe(-1);
        return unread;
      });
      const { type, data } = hooks[seat].requests[read[seat]++].json;
      if (type === 'gameOver') results.set(seat, data.game.result);
      if (type !== 'yourTurn') continue;
      await players[seat].post(`/v1/games/${data.game.id}/actions`, meekAction(data.game));
      if (++moves === 10) await server.restart();
    }
    expect(results.get(0).standings).toHaveLength(3);
    expect([results.get(1), results.get(2)]).toEqual([results.get(0), results.get(0)]);
  });

  test('lists deliveries newest first, in pages, and forgets them after a week', async () => {
    const { player, hook, delivery } = await testedHook();
    clock.advance(1);
    const later = await player.ok('POST', `${hook.path}/test`);
    const page = await player.read(`/v1/me/deliveries?limit=1&channelId=${hook.id}`);
    const rest = await player.read(`/v1/me/deliveries?cursor=${page.nextCursor}`);
    expect([...page.items, ...rest.items].map(({ id }) => id)).toEqual([later.id, delivery.id]);

    await drained();
    clock.advance(7 * DAY);
    await prune(server.context);
    expect(await deliveriesOf(player)).toMatchObject([{ id: later.id }]);
  });

  test('forgets week-old deliveries that a quiet channel kept pending, but no reminder to come', async () => {
    const { player, hook } = await testedHook(503);
    await failure(player, 1);
    const { queries } = server.context.database;
    await queries.channel.update({ where: { id: hook.id }, data: { quietUntil: iso(8 * DAY) } });
    await player.ok('POST', `${hook.path}/test`);
    await awaitedGame(player, { turnSeconds: 14 * DAY });
    const kept = () => queries.delivery.findMany({ where: { channelId: hook.id } });
    expect((await kept()).length).toBeGreaterThan(3);

    const { context } = server;
    await prune({ ...context, clock: { now: () => clock.now() + (7 * DAY + 1) * 1000 } });
    expect(await kept()).toMatchObject([{ type: 'deadlineSoon', status: 'pending' }]);
    await player.ok('DELETE', hook.path);
  });

  test("finds a notice behind another player's backlog", async () => {
    const { player, hook } = await testedHook(hang);
    await hook.request(1);
    const at = iso(-60);
    const row = () => ({ id: randomUUID(), channelId: hook.id, type: 'test', at, dueAt: at });
    await server.context.database.queries.delivery.createMany({
      data: Array.from({ length: 1100 }, row),
    });

    await (await testedHook()).hook.request(1);
    expect(hook.requests).toHaveLength(1);
    await player.ok('DELETE', hook.path);
  });

  test('keeps what is pending for an hour after a long stop', async () => {
    const { player, hook } = await testedHook(503);
    await failure(player, 1);
    let now = clock.now();
    const job = pruneJob({ ...server.context, clock: { now: () => now } });
    const keptAfter = async (seconds) => {
      now += seconds * 1000;
      await job.run();
      return (await deliveriesOf(player)).length;
    };
    const kept = [];
    for (const seconds of [0, 8 * DAY, 3599, 1]) kept.push(await keptAfter(seconds));
    expect(kept).toEqual([1, 1, 1, 0]);
    await player.ok('DELETE', hook.path);
  });

  test('logs a failure without its URL or secret', async () => {
    const { player, hook } = await testedHook(500);
    await failure(player, 1);
    const log = server.logs.join('');
    expect(log).toContain('A notice was not taken');
    expect(log).not.toContain('private-path');
    expect(log).not.toContain(hook.secret);
  });
});
