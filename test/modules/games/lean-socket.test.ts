import { afterEach, describe, expect, test, vi } from 'vitest';
import { GATHER_MS } from '../../../src/modules/games/socket/subscription.js';
import { diceFor, randomAction } from '../../engine/simulation.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const server = useServer();
afterEach(() => vi.restoreAllMocks());

const makeBusy = () =>
  vi.spyOn(server.modules.games.internals.commands, 'isBusy', 'get').mockReturnValue(true);
const aboutGames = (socket) => socket.received.filter(({ events }) => events);
const seqsOf = (events) => events.map(({ seq }) => seq);

async function subscribed(table: Table, api, lean: boolean) {
  const socket = await api.socket();
  await socket.subscribe(table.id, 0, lean);
  return socket;
}

/** A four-seat auction, and the socket of the seat that is asked last. */
async function auction(lean: boolean) {
  const table = await Table.start(server.api, { seats: 4 });
  const [first] = (await table.game()).waitingOn;
  const last = (first + 3) % 4;
  const socket = await subscribed(table, table.players[last], lean);
  await socket.caughtUp();
  socket.received.length = 0;
  return { table, socket, first, second: (first + 1) % 4, third: (first + 2) % 4, last };
}

describe('a lean subscription', () => {
  test.each(['for-sale', 'high-bid'])(
    'has every event of %s, and a Game with each prompt and at the end',
    async (type) => {
      const table = await Table.start(server.api, { type, seed: 'lean' });
      const socket = await subscribed(table, table.players[1], true);
      const dice = diceFor(type);
      const prompts = new Set();
      for (let moves = 0, game = await table.game(1); game.status === 'active'; moves++) {
        await socket.caughtUp();
        const { prompt } = game.you;
        const latest = aboutGames(socket).at(-1);
        const withGame = aboutGames(socket).findLast((message) => message.game);
        expect(socket.eventsOf(table.id).at(-1).seq).toBe(game.seq);
        if (latest.game) expect(latest.game).toEqual(game);
        else expect(latest.promptId).toBe(prompt?.id ?? null);
        if (prompt) expect(withGame.game.you.prompt).toEqual(prompt);
        if (prompt) prompts.add(prompt.id);

        const seat = game.waitingOn.at(moves % 2 ? 0 : -1);
        const turn = await table.game(seat);
        const action = moves < 60 ? randomAction(turn.you.prompt.legal, dice) : meekAction(turn);
        await table.players[seat].ok('POST', `${table.path}/actions`, action);
        game = await table.game(1);
      }

      await socket.caughtUp();
      const games = aboutGames(socket).flatMap(({ game }) => game ?? []);
      expect(games.at(-1)).toEqual(await table.game(1));
      expect(games.slice(1, -1).map(({ you }) => you.prompt.id)).toEqual(
        [...prompts].filter((id) => id !== games[0].you.prompt?.id),
      );
      expect(seqsOf(socket.eventsOf(table.id))).toEqual(seqsOf(await table.events(1)));
    },
  );

  test.each([
    ['a player', (table) => table.players[1]],
    ['a spectator', () => server.api],
  ])('shows %s the same events as a whole one, secrets left out', async (_, viewerOf) => {
    const table = await Table.start(server.api);
    const lean = await subscribed(table, viewerOf(table), true);
    const whole = await subscribed(table, viewerOf(table), false);
    await table.finish();
    await Promise.all([lean.caughtUp(), whole.caughtUp()]);

    expect(lean.eventsOf(table.id)).toEqual(whole.eventsOf(table.id));
    expect(lean.received.some(({ type }) => type === 'events')).toBe(true);
    expect(whole.received.some(({ type }) => type === 'events')).toBe(false);
  });

  test("has a Game for a resignation and for my own order, and nothing for another's", async () => {
    const { table, socket, second, third, last } = await auction(true);
    const order = { auction: 1, max: 3000 };
    await table.players[third].ok('PUT', `${table.path}/order`, order);
    await socket.caughtUp();
    expect(socket.received).toEqual([]);

    await table.players[last].ok('PUT', `${table.path}/order`, order);
    expect((await socket.next('update')).game.you.order).toMatchObject(order);
    await table.players[second].ok('POST', `${table.path}/resign`);
    expect((await socket.next('update')).game.players[second].control).toBe('resigned');
  });
});

test.each([false, true])(
  "signing in after subscribing reveals no other seat's order (lean: %s)",
  async (lean) => {
    const { table, first, second, last } = await auction(lean);
    const setOrder = (seat) =>
      table.players[seat].ok('PUT', `${table.path}/order`, { auction: 1, max: 3000 });
    await setOrder(last);
    const sockets = [];
    for (const seat of [first, last]) {
      const socket = await subscribed(table, server.api, lean);
      socket.send({ type: 'auth', token: table.players[seat].token });
      await socket.next('ready');
      sockets.push(socket);
    }

    await setOrder(second);
    for (const socket of sockets) {
      await socket.caughtUp();
      expect(aboutGames(socket)).toHaveLength(1);
    }
    await table.act(first, { type: 'pass' });
    expect((await sockets[1].next('update')).game).toEqual(await table.game(last));
  },
);

describe.each([
  ['whole', false, 'update'],
  ['lean', true, 'events'],
])('on a busy node, a %s subscription', (_, lean, type) => {
  /** Holds the timers that gather moves, and returns how to run them. */
  function holdGathering() {
    const held = [];
    const { setTimeout } = globalThis;
    vi.spyOn(globalThis, 'setTimeout').mockImplementation((run, ms, ...rest) => {
      if (ms !== GATHER_MS) return setTimeout(run, ms, ...rest);
      held.push(run);
      return setTimeout(() => undefined, 0);
    });
    return () => held.splice(0).forEach((run) => run());
  }
  const bid = (table, seat, amount) => table.act(seat, { type: 'bid', amount });

  test("gets others' moves though nothing follows them", async () => {
    const { table, socket, first } = await auction(lean);
    makeBusy();
    await bid(table, first, 1000);
    expect((await socket.next(type)).events).toMatchObject([{ type: 'bidPlaced' }]);
  });

  test("gets them in one message, which another's order does not hasten", async () => {
    const { table, socket, first, second } = await auction(lean);
    const release = holdGathering();
    const busy = makeBusy();
    await bid(table, first, 1000);
    await bid(table, second, 2000);
    busy.mockReturnValue(false);
    await table.players[first].ok('PUT', `${table.path}/order`, { auction: 1, max: 9000 });
    await socket.caughtUp();
    expect(socket.received).toEqual([]);

    release();
    await socket.caughtUp();
    expect(socket.received).toMatchObject([
      { type, events: [{ data: { amount: 1000 } }, { data: { amount: 2000 } }] },
    ]);
  });

  test('loses none by subscribing again', async () => {
    const { table, socket, first } = await auction(lean);
    holdGathering();
    makeBusy();
    await bid(table, first, 1000);
    socket.send({ type: 'subscribe', gameId: table.id, lean });
    await socket.caughtUp();
    expect(socket.eventsOf(table.id)).toMatchObject([{ type: 'bidPlaced' }]);
  });

  test('gets its prompt at once, and its own move before the ack', async () => {
    const { table, socket, first, second, third } = await auction(lean);
    holdGathering();
    makeBusy();
    await bid(table, first, 1000);
    await bid(table, second, 2000);
    await bid(table, third, 3000);
    socket.send({ type: 'act', ref: 1, gameId: table.id, action: { type: 'bid', amount: 4000 } });
    await socket.next('ack');

    const told = socket.received.map((message) => [message.type, message.events?.length]);
    expect(told).toEqual([
      ['update', 3],
      ['turn', undefined],
      [type, 1],
      ['ack', undefined],
    ]);
  });
});

test('a node is busy only while many games have a commit under way', async () => {
  const { commands, gameplay } = server.modules.games.internals;
  const players = await server.api.signUpMany(3);
  const moves = [];
  for (let count = 0; count < 8; count++) {
    const table = await Table.start(server.api, {}, players);
    const [seat] = (await table.game()).waitingOn;
    moves.push(() => gameplay.act({ playerId: players[seat].id }, table.id, { type: 'pass' }));
  }

  const made = moves.slice(1).map((move) => move());
  expect(commands.isBusy).toBe(false);
  made.push(moves[0]());
  expect(commands.isBusy).toBe(true);
  await Promise.all(made);
  await vi.waitFor(() => expect(commands.isBusy).toBe(false));
});
