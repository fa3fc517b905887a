import { afterEach, expect, test, vi } from 'vitest';
import { diceFor, randomAction } from '../../engine/simulation.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const server = useServer();
afterEach(() => vi.restoreAllMocks());

async function subscribed(table: Table, api, options: object) {
  const socket = await api.socket();
  socket.send({ type: 'subscribe', gameId: table.id, after: 0, ...options });
  await socket.next('update');
  return socket;
}

/** Each Game that a socket was sent, whole or not, with its events. */
function updatesOf({ received }) {
  let whole;
  return received
    .filter(({ game, changes }) => game ?? changes)
    .map(({ game, changes, events }) => ({
      events,
      game: { ...(whole = game ?? whole), ...changes },
    }));
}

function turnsOf({ received }) {
  return received
    .filter(({ type, turn }) => type === 'turn' || turn)
    .map(({ promptId, changes }) => promptId ?? changes.you.prompt.id);
}

test.each([
  ['for-sale', { turnSeconds: null }, false],
  ['for-sale', { turnSeconds: 600, reserveSeconds: 600, bots: ['steady'] }, true],
  ['high-bid', { turnSeconds: 600 }, false],
])('at %s with %o, changes add up to the whole updates (text: %s)', async (type, terms, text) => {
  const table = await Table.start(server.api, { type, seed: 'compact', ...terms });
  const [me] = table.players;
  const pairs = [];
  for (const viewer of [me, server.api]) {
    const whole = await subscribed(table, viewer, { text });
    pairs.push([whole, await subscribed(table, viewer, { text, compact: true })]);
  }
  const dice = diceFor(type);
  await table.playUntil(
    ({ seq }) => seq > 40,
    (game) => randomAction(game.you.prompt.legal, dice),
  );
  await me.ok('PATCH', '/v1/me', { name: `renamed ${type} ${text}` });
  await table.finish();

  for (const [whole, compact] of pairs) {
    await Promise.all([whole.caughtUp(), compact.caughtUp()]);
    const since = (socket) => updatesOf(socket).filter(({ game }) => game.seq > 15);
    expect(since(compact)).toEqual(since(whole));
    expect(turnsOf(compact)).toEqual(turnsOf(whole));
    await compact.next('progress');
    // The first, the one after the new name, and the last.
    expect(compact.received.filter(({ game }) => game)).toHaveLength(3);
  }
});

test('on a busy node, a lean and compact player gets one message with a prompt, and one ack', async () => {
  const table = await Table.start(server.api, { seats: 3 });
  const [first] = (await table.game()).waitingOn;
  const [second, third] = [(first + 1) % 3, (first + 2) % 3];
  const socket = await subscribed(table, table.players[third], { lean: true, compact: true });
  await socket.caughtUp();
  socket.received.length = 0;
  vi.spyOn(server.modules.games.internals.commands, 'isBusy', 'get').mockReturnValue(true);

  await table.act(first, { type: 'bid', amount: 1000 });
  await table.act(second, { type: 'bid', amount: 2000 });
  const { changes, turn } = await socket.next('progress');
  expect([changes.you, turn]).toEqual([(await table.game(third)).you, true]);
  socket.received.length = 0;
  socket.send({ type: 'act', ref: 1, gameId: table.id, action: meekAction(changes) });
  await socket.next('events', ({ events }) => events[0].type === 'passed');
  expect(socket.received.map(({ type }) => type)).toEqual(['ack', 'events']);
});
