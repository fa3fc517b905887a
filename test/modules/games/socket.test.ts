import { describe, expect, test } from 'vitest';
import { useServer } from '../../support/server.js';
import { TestSocket } from '../../support/socket.js';
import { meekAction, Table } from '../../support/table.js';

const server = useServer({ heartbeatMs: 500 });
const ofType = (socket, wanted) => socket.received.filter(({ type }) => type === wanted);

async function opening(game = {}, players?) {
  const table = await Table.start(server.api, { seed: 'socket', ...game }, players);
  const { waitingOn, seq } = await table.game();
  return { table, seq, seat: waitingOn[0], next: (waitingOn[0] + 1) % 3 };
}

describe('signing in', () => {
  test('works by header or by first message, without waiting for ready', async () => {
    const { table, seat } = await opening({ visibility: 'private' });
    const player = table.players[seat];
    const me = await player.read('/v1/me');
    expect((await (await player.socket()).next('ready')).player).toEqual(me);

    const socket = await server.api.socket();
    socket.send({ type: 'auth', token: player.token });
    expect((await socket.subscribe(table.id)).game.you.seat).toBe(seat);
    expect((await socket.next('ready')).player).toEqual(me);
    socket.send({ type: 'auth', token: (await server.api.signUp()).token });
    expect((await socket.next('error')).problem.code).toBe('forbidden');
  });

  test('with a bad token closes with 1008, and nothing sent after it is obeyed', async () => {
    const { table, seat, seq } = await opening();
    expect(await (await TestSocket.open(server.url, 'nonsense')).closed).toBe(1008);

    const socket = await server.api.socket();
    socket.send({ type: 'auth', token: 'nonsense' });
    socket.send({ type: 'auth', token: table.players[seat].token });
    socket.send({ type: 'act', ref: 1, gameId: table.id, action: { type: 'pass' } });
    expect(await socket.closed).toBe(1008);
    expect((await socket.next('error')).problem.code).toBe('unauthenticated');
    expect((await table.game()).seq).toBe(seq);
  });
});

describe('a subscription', () => {
  test('begins with the events past `after`, or with none, and the Game that REST gives', async () => {
    const { table, seq } = await opening();
    const socket = await table.players[1].socket();
    const update = { type: 'update', gameId: table.id, game: await table.game(1) };
    const events = await table.events(1);
    expect(await socket.subscribe(table.id)).toEqual({ ...update, events: [] });
    expect(await socket.subscribe(table.id, 0)).toEqual({ ...update, events });
    expect(await socket.subscribe(table.id, seq - 1)).toEqual({
      ...update,
      events: events.slice(-1),
    });
  });

  test('brings one update a commit, for each of several games, until it is ended', async () => {
    const [one, other] = [await opening(), await opening()];
    const socket = await server.api.socket();
    for (const { table } of [one, one, other]) await socket.subscribe(table.id);
    for (const { table, seat } of [one, other]) await table.act(seat, { type: 'pass' });
    socket.send({ type: 'unsubscribe', gameId: one.table.id });
    await socket.caughtUp();
    for (const { table, next } of [one, other]) await table.act(next, { type: 'pass' });
    await socket.caughtUp();

    const updates = ofType(socket, 'update').slice(3);
    expect(updates.map(({ gameId }) => gameId)).toEqual([
      one.table.id,
      other.table.id,
      other.table.id,
    ]);
    const rest = await server.api.read(`${other.table.path}/events?after=${other.seq}`);
    expect(socket.eventsOf(other.table.id)).toEqual(rest.items);

    const games = { [other.table.id]: rest.items.at(-1).seq };
    const beat = await socket.next(
      'heartbeat',
      (beat) => beat.games[other.table.id] === games[other.table.id],
    );
    expect(beat.games).toEqual(games);
  });

  test('that is refused names its game, and leaves an earlier one running', async () => {
    const { table, seat, seq } = await opening();
    const hidden = (await opening({ visibility: 'private' })).table;
    const socket = await server.api.socket();
    await socket.subscribe(table.id);
    for (const [gameId, after, code] of [
      [hidden.id, 0, 'not_found'],
      ['nonsense', 0, 'not_found'],
      [table.id, -1, 'invalid_request'],
      [table.id, seq + 1, 'invalid_request'],
    ]) {
      socket.send({ type: 'subscribe', gameId, after });
      expect(await socket.next('error')).toMatchObject({ gameId, problem: { code } });
    }
    await table.act(seat, { type: 'pass' });
    expect((await socket.next('update')).events[0].seq).toBe(seq + 1);
  });

  test('follows a player into a seat, and ends when they leave a private game', async () => {
    const [creator, guest] = await server.api.signUpMany(2);
    const create = (visibility) =>
      creator.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, visibility });
    const [open, closed] = [await create('public'), await create('private')];
    const socket = await guest.socket();
    expect((await socket.subscribe(open.id)).game.you).toBeNull();
    await guest.ok('POST', `/v1/games/${open.id}/join`);
    expect((await socket.next('update')).game.you.seat).toBe(1);

    await guest.ok('POST', `/v1/games/${closed.id}/join`, { invite: closed.invite });
    await socket.subscribe(closed.id);
    await guest.ok('POST', `/v1/games/${closed.id}/leave`);
    expect(await socket.next('error')).toMatchObject({
      gameId: closed.id,
      problem: { code: 'not_found' },
    });
    await creator.ok('POST', `/v1/games/${closed.id}/cancel`);
    await socket.caughtUp();
    expect(socket.eventsOf(closed.id)).toEqual([]);
  });
});

test('act is answered by an ack or an error with its ref', async () => {
  const { table, seat, seq } = await opening();
  const [socket, spectator] = [await table.players[seat].socket(), await server.api.socket()];
  const bid = (ref, amount) => ({
    type: 'act',
    ref,
    gameId: table.id,
    action: { type: 'bid', amount },
  });
  spectator.send(bid('a', 1000));
  expect(await spectator.next('error')).toMatchObject({
    ref: 'a',
    problem: { code: 'unauthenticated' },
  });
  socket.send(bid(0, 'much'));
  expect(await socket.next('error')).toMatchObject({
    ref: 0,
    problem: { errors: [{ field: 'action.amount' }] },
  });
  socket.send(bid('b', 1));
  expect(await socket.next('error')).toMatchObject({
    ref: 'b',
    problem: { status: 422, legal: (await table.game(seat)).you.prompt.legal },
  });
  socket.send(bid('c', 1000));
  expect(await socket.next('ack')).toEqual({ type: 'ack', ref: 'c', seq: seq + 1 });
});

test('turn comes once for each prompt, subscribed or not, and for one already waiting', async () => {
  const { table, seat } = await opening();
  const socket = await table.players[seat].socket();
  const first = {
    type: 'turn',
    gameId: table.id,
    promptId: (await table.game(seat)).you.prompt.id,
  };
  expect(await socket.next('turn')).toEqual(first);
  expect(socket.received[0].type).toBe('ready');

  const asked = [];
  await table.finish((game) => {
    if (game.you.seat === seat) asked.push(game.you.prompt.id);
    return meekAction(game);
  });
  await socket.caughtUp();
  expect(ofType(socket, 'turn').map(({ promptId }) => promptId)).toEqual(asked);
});
