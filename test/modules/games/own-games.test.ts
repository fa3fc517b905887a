import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GAMES_GAP_MS } from '../../../src/modules/games/limits.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';
import { watchGames } from '../../support/socket.js';
import { meekAction, Table } from '../../support/table.js';

const clock = new TestClock();
const server = useServer({ clock });
const inSeconds = (seconds) => new Date(clock.now() + seconds * 1000).toISOString();
const listed = async (player, path, id) =>
  (await player.read(path)).items.find((game) => game.id === id);
const mine = (table, seat) => listed(table.players[seat], '/v1/games?mine=true', table.id);
const move = async (table, seat) => table.act(seat, meekAction(await table.game(seat)));

describe('a list', () => {
  test("has the viewer's own deadline in a sealed round, and turns are in its order", async () => {
    const table = await Table.start(server.api, { turnSeconds: 60, reserveSeconds: 100 });
    await table.playUntil(({ waitingOn }) => waitingOn.length === 3);
    await Promise.all([0, 1].map((seat) => move(table, seat)));
    clock.advance(140);
    await move(table, 2);
    const [rich, , poor] = table.players;
    const other = await Table.start(server.api, { turnSeconds: 120 }, table.players);
    await other.playUntil(({ waitingOn }) => waitingOn.includes(0));
    server.modules.games.internals.cache.drop(table.id);

    const deadlineIn = async (player, path) => (await listed(player, path, table.id)).deadline;
    for (const path of ['/v1/games', `/v1/players/${poor.id}/games`]) {
      expect(await deadlineIn(rich, path)).toBe(inSeconds(160));
      expect(await deadlineIn(poor, path)).toBe(inSeconds(80));
      expect(await deadlineIn(server.api, path)).toBe(inSeconds(80));
    }
    expect((await mine(table, 0)).deadline).toBe(inSeconds(160));
    const first = await rich.read('/v1/me/turns?limit=1');
    const second = await rich.read(`/v1/me/turns?limit=1&cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items]).toMatchObject([{ id: other.id }, { id: table.id }]);
  });

  test("gives a player the stage and the moves since their own, and folds nobody else's game", async () => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const [seat] = (await table.game()).waitingOn;
    await table.act(seat, { type: 'bid', amount: 1000 });
    expect((await mine(table, seat)).movesSinceYours).toEqual([]);
    await table.playUntil(({ waitingOn }) => waitingOn.includes(seat));
    const passes = (await table.events()).filter(({ type }) => type === 'passed');
    expect(await mine(table, seat)).toMatchObject({
      stage: 'Buying, round 2 of 8',
      movesSinceYours: passes.map(({ seq }) => seq),
    });

    const { cache } = server.modules.games.internals;
    cache.drop(table.id);
    const seen = await listed(await server.api.signUp(), '/v1/games', table.id);
    expect(seen).toMatchObject({ stage: null, movesSinceYours: [] });
    expect(cache.peek(table.id)).toBeUndefined();
  });
});

describe('watchGames', () => {
  test('needs a player', async () => {
    const socket = await server.api.socket();
    onTestFinished(() => void socket.close());
    socket.send({ type: 'watchGames', ref: 'w' });
    expect(await socket.next('error')).toMatchObject({ problem: { code: 'unauthenticated' } });
  });

  test('sends a timeout and the end as the list has them, and many moves as one', async () => {
    const table = await Table.start(server.api, { turnSeconds: 60 });
    const { socket, next } = await watchGames(table.players[0]);
    clock.advance(61);
    await server.modules.games.internals.sweep.run();
    expect(await next(table.id)).toEqual(await mine(table, 0));

    const began = performance.now();
    await table.finish();
    expect(await next(table.id, ({ result }) => result)).toEqual(await mine(table, 0));
    const most = 3 + (performance.now() - began) / GAMES_GAP_MS;
    expect(socket.received.filter(({ type }) => type === 'games').length).toBeLessThan(most + 1);
  });

  test('tells of an invitation and its withdrawal, and then no more of that game', async () => {
    const [creator, guest] = await server.api.signUpMany(2);
    const { socket, next } = await watchGames(guest);
    const request = { type: 'for-sale', seats: 3, invitees: [guest.id] };
    const { id } = await creator.ok('POST', '/v1/games', request);
    expect((await next(id)).invitations).toMatchObject([{ status: 'pending' }]);
    await creator.ok('DELETE', `/v1/games/${id}/invitations/${guest.id}`);
    expect(await socket.next('games')).toMatchObject({ games: [], gone: [id] });

    await creator.ok('POST', `/v1/games/${id}/bots`, { level: 'random' });
    const hosted = await guest.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, sit: false });
    expect(await socket.next('games')).toMatchObject({ games: [{ id: hosted.id }], gone: [] });
  });

  test("does not reveal another's standing order, or read a game for it", async () => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const [seat] = (await table.game()).waitingOn;
    const watcher = table.players[seat];
    const { socket } = await watchGames(watcher);
    const reads = vi.spyOn(server.modules.games.internals.followers, 'readAll');
    onTestFinished(() => reads.mockRestore());
    await table.players[(seat + 1) % 3].ok('PUT', `${table.path}/order`, { auction: 1, max: 3000 });
    const { id } = await watcher.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });

    expect(await socket.next('games')).toMatchObject({ games: [{ id }] });
    expect(reads.mock.calls).toEqual([[[{ gameId: id }]]]);
  });

  test('tells of unread chat, but not a player who blocks its author or an app without the scope', async () => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const [author, reader, blocker] = table.players;
    await blocker.ok('PUT', `/v1/me/blocks/${author.id}`);
    const app = await reader.withToken({ label: 'app', scopes: ['play'] });
    const [told, ...untold] = await Promise.all([reader, blocker, app].map(watchGames));
    await author.ok('POST', `${table.path}/chat`, { text: 'Hello' });
    await told.socket.next('unreadChat');
    for (const { socket } of untold) {
      await socket.caughtUp();
      expect(socket.received.map(({ type }) => type)).not.toContain('unreadChat');
    }

    const { socket } = await watchGames(reader);
    await reader.ok('PUT', `${table.path}/chat/read`, { readTo: 1 });
    await socket.next('unreadChat');
  });
});

test('the rematch is found whatever became of it', async () => {
  const table = await Table.start(server.api, { visibility: 'private', turnSeconds: null });
  const [opener, decliner, shutOut] = table.players;
  const path = `${table.path}/rematch`;
  expect(await opener.read(path)).toEqual({ game: null, open: false });
  await table.finish();
  expect(await opener.read(path)).toEqual({ game: null, open: true });
  expect((await (await server.api.signUp()).get(path)).status).toBe(404);

  const { id } = await opener.ok('POST', path, {});
  await decliner.ok('POST', `/v1/games/${id}/decline`);
  await opener.ok('DELETE', `/v1/games/${id}/invitations/${shutOut.id}`);
  expect(await opener.read(path)).toMatchObject({ game: { id }, open: false });
  expect(await decliner.read(path)).toMatchObject({ game: { id }, open: true });
  expect(await shutOut.read(path)).toEqual({ game: null, open: false });

  await opener.ok('POST', `/v1/games/${id}/cancel`);
  for (const player of [opener, decliner])
    expect(await player.read(path)).toMatchObject({ game: { status: 'cancelled' }, open: true });
  expect(await shutOut.read(path)).toEqual({ game: null, open: true });
});
