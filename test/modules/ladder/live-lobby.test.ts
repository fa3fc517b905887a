import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Outcry } from '../../../src/client/index.js';
import { DatabaseUnavailable } from '../../../src/db/errors.js';
import { LOBBY_GAP_MS } from '../../../src/modules/ladder/live-lobby.js';
import { MAX_OPEN_TABLES } from '../../../src/modules/ladder/lobby-message.js';
import { TICKET_SECONDS } from '../../../src/modules/ladder/ticket-view.js';
import { TestClock } from '../../support/clock.js';
import { POSTGRES_URL } from '../../support/database.js';
import { eventually } from '../../support/eventually.js';
import { LARGEST_GAME } from '../../support/large-games.js';
import { appendOf, useTwoNodes } from '../../support/nodes.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

const TABLE = { type: 'for-sale', seats: 3 };

async function watcher(api) {
  const socket = await api.socket();
  onTestFinished(() => socket.close());
  socket.send({ type: 'watchLobby' });
  return socket;
}

const tableIn = ({ tables }, id) => tables.find((table) => table.id === id);
const waitingIn = ({ pools }, seats) =>
  pools.find((pool) => pool.type === 'for-sale' && pool.seats === seats).waiting;
const lobbiesSentTo = ({ received }) => received.filter(({ type }) => type === 'lobby');

/** Takes messages up to the one that fits, so that no earlier one can satisfy a later wait. */
async function until(socket, fits) {
  for (;;) {
    const lobby = await socket.next('lobby');
    if (fits(lobby)) return lobby;
  }
}

afterEach(() => vi.restoreAllMocks());

describe('the live lobby', () => {
  const clock = new TestClock();
  const server = useServer({ clock });
  const live = () => server.modules.ladder.internals.lobby;
  const atRest = () => eventually(() => expect(live().refreshing.isRunning).toBe(false));

  test('follows a table from its opening to its start, as the lists have it', async () => {
    const [creator, guest, decliner] = await server.api.signUpMany(3);
    const socket = await watcher(server.api);
    expect(await socket.next('lobby')).toEqual({
      type: 'lobby',
      tables: [],
      nextCursor: null,
      pools: (await server.api.read('/v1/queue')).items,
    });

    const body = { ...TABLE, visibility: 'public', invitees: [guest.id, decliner.id] };
    const { id } = await creator.ok('POST', '/v1/games', body);
    const { tables } = await socket.next('lobby');
    const { items } = await server.api.read('/v1/games?status=lobby');
    expect(tables).toEqual(items.map((summary) => ({ ...summary, options: undefined })));

    await decliner.ok('POST', `/v1/games/${id}/decline`);
    await guest.ok('POST', `/v1/games/${id}/join`);
    const filling = await until(socket, (lobby) => tableIn(lobby, id).players.length === 2);
    expect(tableIn(filling, id).invitations).toEqual([]);

    await creator.ok('POST', `/v1/games/${id}/bots`, { level: 'random' });
    expect((await socket.next('lobby')).tables).toEqual([]);
  });

  test('counts the queue as players join, leave, are erased and expire', async () => {
    const players = await server.api.signUpMany(4);
    const socket = await watcher(players[0]);
    const tickets = [];
    for (const player of players)
      tickets.push(await player.ok('POST', '/v1/queue', { ...TABLE, seats: 6 }));
    await until(socket, (lobby) => waitingIn(lobby, 6) === 4);
    await atRest();
    await players[1].ok('DELETE', `/v1/queue/${tickets[1].id}`);
    expect(waitingIn(await socket.next('lobby'), 6)).toBe(3);

    clock.advance(TICKET_SECONDS - 2);
    await players[2].ok('DELETE', '/v1/me');
    expect(waitingIn(await socket.next('lobby'), 6)).toBe(2);
    clock.advance(2);
    expect(waitingIn(await socket.next('lobby'), 6)).toBe(0);
  });

  test('is not read for moves, for lobbies that are not listed, or with nobody watching', async () => {
    const [creator] = await server.api.signUpMany(1);
    const table = await Table.start(server.api);
    const socket = await watcher(creator);
    await socket.next('lobby');
    await atRest();
    const read = vi.spyOn(live(), 'read');

    await table.playUntil(({ seq }) => seq > 20);
    await table.players[0].ok('POST', `${table.path}/resign`);
    for (const terms of [{ visibility: 'private' }, { seed: 's' }, { bots: ['random', 'random'] }])
      await creator.ok('POST', '/v1/games', { ...TABLE, ...terms });
    socket.send({ type: 'unwatchLobby' });
    await socket.caughtUp();
    const { id } = await creator.ok('POST', '/v1/games', TABLE);
    expect(read).not.toHaveBeenCalled();
    expect(lobbiesSentTo(socket)).toHaveLength(1);

    socket.send({ type: 'watchLobby' });
    expect((await socket.next('lobby')).tables).toMatchObject([{ id }]);
    await creator.ok('POST', `/v1/games/${id}/cancel`);
    expect((await socket.next('lobby')).tables).toEqual([]);
    await socket.close();
    await eventually(() => expect(live().watchers.size).toBe(0));
  });

  test('sends a new watcher the lobby, and the others nothing that they have', async () => {
    const first = await watcher(server.api);
    const lobby = await first.next('lobby');
    await atRest();
    expect(await (await watcher(server.api)).next('lobby')).toEqual(lobby);
    await atRest();
    await first.caughtUp();
    expect(lobbiesSentTo(first)).toHaveLength(1);
  });

  test('comes once the database is back', async () => {
    await atRest();
    const read = vi.spyOn(live(), 'read').mockRejectedValueOnce(new DatabaseUnavailable('down'));
    await (await watcher(server.api)).next('lobby');
    expect(read).toHaveBeenCalledTimes(2);
  });

  test('stays small and seldom under a burst of large tables, with one read for all', async () => {
    const creator = await server.api.signUp();
    const sockets = await Promise.all(Array.from({ length: 60 }, () => watcher(server.api)));
    for (const socket of sockets) await socket.next('lobby');
    await atRest();
    const read = vi.spyOn(live(), 'read');

    const started = performance.now();
    const ids = [];
    while (ids.length < MAX_OPEN_TABLES + 2)
      ids.unshift((await creator.ok('POST', '/v1/games', { ...LARGEST_GAME, seed: undefined })).id);
    let lobby;
    for (const socket of sockets) lobby = await until(socket, (one) => tableIn(one, ids[0]));

    const most = 1 + Math.ceil((performance.now() - started) / LOBBY_GAP_MS);
    expect(read.mock.calls.length).toBeLessThanOrEqual(most);
    expect(JSON.stringify(lobby).length).toBeLessThan(30_000);
    const rest = await server.api.read(`/v1/games?status=lobby&cursor=${lobby.nextCursor}`);
    expect(lobby.tables).toHaveLength(MAX_OPEN_TABLES);
    expect([...lobby.tables, ...rest.items].map(({ id }) => id)).toEqual(ids);
  });
});

describe('with PUBLIC_VIEW off', () => {
  const server = useServer({ env: { PUBLIC_VIEW: 'off' } });

  test('the typed client is sent the lobby only if it is signed in', async () => {
    const { token } = await server.api.signUp();
    const [stranger, member] = [undefined, token].map((token) => {
      const socket = new Outcry({ url: server.url, token }).connect();
      onTestFinished(() => socket.close());
      return new Promise((onLobby, onError) => socket.watchLobby({ onLobby, onError }));
    });
    await expect(stranger).rejects.toMatchObject({ code: 'unauthenticated' });
    expect(await member).toMatchObject({ tables: [] });
  });
});

describe.skipIf(!POSTGRES_URL)('the live lobby on two nodes', () => {
  const nodes = useTwoNodes();

  test('tells of tables and tickets from the other node', async () => {
    const player = await nodes.far.api.signUp();
    const socket = await watcher(nodes.near.api);
    await socket.next('lobby');
    const { id } = await player.ok('POST', '/v1/games', TABLE);
    expect((await socket.next('lobby')).tables).toMatchObject([{ id }]);
    await player.ok('POST', '/v1/queue', TABLE);
    expect(waitingIn(await socket.next('lobby'), 3)).toBe(1);
    await player.ok('POST', `/v1/games/${id}/cancel`);
    expect((await socket.next('lobby')).tables).toEqual([]);
  });

  const atRest = () =>
    eventually(() =>
      expect(nodes.near.modules.ladder.internals.lobby.refreshing.isRunning).toBe(false),
    );

  test('tells of a table whose commit here lost its answer', async () => {
    const player = await nodes.near.api.signUp();
    const socket = await watcher(player);
    await socket.next('lobby');
    await atRest();
    nodes.proxy.loseAnswerTo(appendOf(player.id));
    expect((await player.post('/v1/games', TABLE)).status).toBe(503);
    expect((await socket.next('lobby')).tables).toMatchObject([{ players: [{ id: player.id }] }]);
  });

  test('catches up on what changed while its node was cut off', async () => {
    const player = await nodes.far.api.signUp();
    const socket = await watcher(nodes.near.api);
    await socket.next('lobby');
    await atRest();
    nodes.proxy.refuse();
    const { id } = await player.ok('POST', '/v1/games', TABLE);
    nodes.proxy.restore();
    expect((await socket.next('lobby')).tables[0].id).toBe(id);
  });
});
