import { expect, test } from 'vitest';
import { setOf } from '../../engine/subjects.js';
import { codeOf } from '../../support/api.js';
import { host, inPhase, CommandGame, tableAt } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const server = useServer();

/** A first open auction, with its seats named in the order that they bid. */
async function auction(game = {}) {
  const table = await Table.start(server.api, { seed: 'orders', ...game });
  const { waitingOn, state, seq } = await table.playUntil(({ state }) => state.auction === 1);
  const [first, second, third] = [0, 1, 2].map((step) => (waitingOn[0] + step) % 3);
  const order = (seat, terms) =>
    table.players[seat].send('PUT', `${table.path}/order`, { auction: 1, ...terms });
  const moves = async () =>
    (await table.events())
      .slice(seq)
      .filter(({ data }) => data.by)
      .map(({ data }) => [data.seat, data.amount ?? 'pass']);
  return { table, cards: state.table, first, second, third, order, moves };
}

test('an order set out of turn raises by the minimum on each turn, then passes', async () => {
  const { table, first, second, third, order, moves } = await auction();
  expect((await order(second, { max: 5500 })).body.you.order).toEqual({ auction: 1, max: 5500 });
  await order(third, { max: 0 });
  expect(await moves()).toEqual([]);

  for (const amount of [1000, 4000]) await table.act(first, { type: 'bid', amount });
  expect((await table.game(third)).you.order).toBeNull();
  await table.act(first, { type: 'bid', amount: 6000 });
  expect(await moves()).toEqual([
    [first, 1000],
    [second, 2000],
    [third, 'pass'],
    [first, 4000],
    [second, 5000],
    [first, 6000],
    [second, 'pass'],
  ]);
});

test('an order acts at once on my turn, outlives a restart, and ends with its auction', async () => {
  const { table, first, second, third, order, moves } = await auction();
  expect((await order(first, { max: 9000 })).body).toMatchObject({
    waitingOn: [second],
    you: { prompt: null },
  });
  await server.restart();
  await table.act(second, { type: 'bid', amount: 2000 });
  await table.act(third, { type: 'pass' });
  await table.act(second, { type: 'pass' });
  expect(await moves()).toEqual([
    [first, 1000],
    [second, 2000],
    [third, 'pass'],
    [first, 3000],
    [second, 'pass'],
  ]);
  expect(await table.game(first)).toMatchObject({
    state: { auction: 2 },
    waitingOn: [first],
    you: { order: null },
  });
});

test('an order can be changed or withdrawn, and its own socket is told', async () => {
  const { table, first, second, order } = await auction();
  const player = table.players[second];
  const socket = await player.socket();
  await socket.subscribe(table.id);
  await order(second, { max: 0 });
  await order(second, { max: 3000, takeAtLeast: 30 });
  for (let times = 0; times < 2; times++) {
    expect((await player.ok('DELETE', `${table.path}/order`)).you.order).toBeNull();
  }
  for (const shown of [{ auction: 1, max: 0 }, { auction: 1, max: 3000, takeAtLeast: 30 }, null]) {
    expect((await socket.next('update')).game.you.order).toEqual(shown);
  }
  expect((await table.act(first, { type: 'bid', amount: 1000 })).body.waitingOn).toEqual([second]);
});

test('takeAtLeast passes as soon as the lowest card is that good', async () => {
  const { table, cards, first, second, third, order, moves } = await auction();
  await order(first, { max: 18_000, takeAtLeast: cards[1] });
  await table.act(second, { type: 'pass' });
  await table.act(third, { type: 'bid', amount: 2000 });
  expect(await moves()).toEqual([
    [first, 1000],
    [second, 'pass'],
    [third, 2000],
    [first, 'pass'],
  ]);
  expect((await table.game(first)).state.mine.properties).toEqual([cards[1]]);
});

test('an order is refused for any auction but the one that I am in', async () => {
  const { table, first, second, order } = await auction();
  expect(await codeOf(order(second, { auction: 2, max: 0 }))).toBe('stale_prompt');
  await table.act(first, { type: 'pass' });
  expect(await codeOf(order(first, { max: 0 }))).toBe('stale_prompt');
  await table.act(second, { type: 'pass' });
  expect(await codeOf(order(second, { max: 0 }))).toBe('stale_prompt');

  for (const [done, code] of [
    [inPhase('selling'), 'stale_prompt'],
    [() => false, 'wrong_status'],
  ]) {
    const { path, players } = await tableAt(server, {}, done);
    expect(await codeOf(players[0].send('PUT', `${path}/order`, { auction: 8, max: 0 }))).toBe(
      code,
    );
  }
});

test('resigning drops an order', async () => {
  const { table, third, order } = await auction();
  await order(third, { max: 9000 });
  expect((await table.players[third].ok('POST', `${table.path}/resign`)).you.order).toBeNull();
  expect(await codeOf(order(third, { max: 9000 }))).toBe('not_your_turn');
});

test('High Bid takes orders, but not takeAtLeast', async () => {
  const { first, second, third, order, moves } = await auction({ type: 'high-bid' });
  expect((await order(third, { max: 0, takeAtLeast: 5 })).body.errors).toMatchObject([
    { field: 'takeAtLeast' },
  ]);
  await order(third, { max: 0 });
  await order(second, { max: 100 });
  await order(first, { max: 1_000_000 });
  expect(await moves()).toEqual([
    [first, 50],
    [second, 100],
    [third, 'pass'],
    [first, 150],
    [second, 'pass'],
  ]);
});

test('the longest war that the options allow is one commit', async () => {
  // The most cards at the highest value, all sold at 100%, and shared between the fewest players.
  const catalogue = Array.from({ length: 20 }, (_, index) => setOf(`set${index}`, 6, 2000, 500));
  const options = { catalogue, buyerCards: 0, marketDie: Array(6).fill(100) };
  const players = await server.api.signUpMany(2);
  const offline = new CommandGame(
    { type: 'high-bid', options },
    players.map(({ id }) => id),
  );
  offline.playUntil(
    ({ state }) => state.lotsLeft === 0,
    (game) => {
      const [{ type, cards }] = game.you.prompt.legal;
      if (type === 'sell') return { type, card: cards[0] };
      return type === 'bid' && game.state.highBidder === null
        ? { type, amount: 50 }
        : meekAction(game);
    },
  );
  const table = await host(server, offline.log, players);
  const { state, you } = offline.game();
  const poorer = Math.min(...[0, 1].map((seat) => offline.game(seat).state.mine.cash));
  expect(poorer).toBeGreaterThan(110_000);

  const socket = await server.api.socket();
  await socket.subscribe(table.id);
  for (const seat of [1 - you.seat, you.seat]) {
    await players[seat].ok('PUT', `${table.path}/order`, {
      auction: state.auction,
      max: 1_000_000_000,
    });
  }
  const { events } = await socket.next('update');
  const bids = events.filter(({ type }) => type === 'bidPlaced').map(({ data }) => data.amount);
  expect(bids).toEqual(bids.map((_, index) => 50 * (index + 1)));
  expect(bids.at(-1)).toBeGreaterThanOrEqual(poorer);
  expect(events.at(-1)).toMatchObject({ type: 'lotWon', data: { paid: bids.at(-1) } });
});
