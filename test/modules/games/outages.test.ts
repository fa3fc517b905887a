import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_HEARTBEAT_GAP_MS } from '../../../src/common/uptime.js';
import { DatabaseBusy, DatabaseUnavailable } from '../../../src/db/errors.js';
import { verify } from '../../../src/match/verify/index.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { POSTGRES_URL } from '../../support/database.js';
import { eventually } from '../../support/eventually.js';
import { holdTimers, releaseTimers } from '../../support/held-timers.js';
import { nextBid } from '../../support/nodes.js';
import { addChannel } from '../../support/notices.js';
import { startReceiver } from '../../support/receiver.js';
import { startNode, useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

// Time in which no node could take a move is given back.

const DAY = 24 * 3600;
const clock = new TestClock();
const options = { clock, maxGapMs: MAX_HEARTBEAT_GAP_MS, env: { WEBHOOK_ALLOW_PRIVATE: 'true' } };
const server = useServer(options);

const secondsUntil = (time) => (Date.parse(time) - clock.now()) / 1000;
const eventsAfter = async (table, { seq }) =>
  (await table.events())
    .slice(seq)
    .filter(({ type }) => type !== 'propertyTaken')
    .map(({ type, data }) => [type, data.seconds ?? data.by]);
const stopFor = (seconds) => server.restart(() => clock.advance(seconds));

/** Time passes with a node running. */
async function runFor(seconds, node = server) {
  for (let passed = 0; passed < seconds; passed++) {
    clock.advance(1);
    await node.context.uptime.run();
  }
  await node.modules.games.internals.deadlines.job.run();
  await node.modules.games.internals.sweep.run();
}

/** Fails each statement that matches, until the returned function is called. */
function failStatements(pattern, error) {
  const { queries } = server.context.database;
  const spies = ['$queryRaw', '$executeRaw'].map((method) => {
    const real = queries[method].bind(queries);
    return vi
      .spyOn(queries, method)
      .mockImplementation((sql, ...values) =>
        pattern.test(sql.sql ?? sql.join()) ? Promise.reject(error) : real(sql, ...values),
      );
  });
  const mend = () => spies.forEach((spy) => spy.mockRestore());
  onTestFinished(mend);
  return mend;
}

test('after three days down, each game, lobby and ticket has the time that it had', async () => {
  const player = await server.api.signUp();
  const lobby = await player.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
  const ticket = await player.ok('POST', '/v1/queue', { type: 'for-sale', seats: 6 });
  const [slow, quick, endless] = await Promise.all(
    [2 * DAY, 20, null].map((turnSeconds) => Table.start(server.api, { turnSeconds })),
  );
  const before = await slow.game();
  await runFor(10);

  await stopFor(3 * DAY);
  const { expiresAt } = await server.context.database.queries.ticket.findFirst({
    where: { id: ticket.id },
  });
  await runFor(0);

  expect(secondsUntil(expiresAt.toISOString())).toBe(110);
  expect((await player.read(`/v1/queue/${ticket.id}`)).status).toBe('waiting');
  expect(secondsUntil((await player.read(`/v1/games/${lobby.id}`)).expiresAt)).toBe(7 * DAY - 10);
  expect(secondsUntil((await slow.game()).deadline)).toBe(2 * DAY - 10);
  expect(await eventsAfter(slow, before)).toEqual([['deadlineExtended', 3 * DAY]]);
  expect(await eventsAfter(endless, before)).toEqual([]);
  expect(server.logs.join()).toContain('No node could take a move for 259200 s');

  // It had 10 s left, which is too little to reconnect in. After that the clock runs as ever.
  await runFor(29);
  expect(await eventsAfter(quick, before)).toEqual([['deadlineExtended', 3 * DAY + 20]]);
  await runFor(1);
  expect((await eventsAfter(quick, before))[1]).toEqual(['passed', 'timeout']);
  await quick.finish();
  expect(verify(await server.api.read(`${quick.path}/export`)).status).toBe('verified');
});

test('a short stop adds no event to a slow game, and its time is kept for the deadline', async () => {
  const table = await Table.start(server.api, { turnSeconds: 2 * 3600 });
  const before = await table.game();

  await stopFor(45);
  await runFor(0);
  expect(await table.game()).toEqual(before);

  // Stands for two hours of heartbeats.
  await server.context.background.stop();
  clock.advance(2 * 3600 - 45);
  await server.context.database.queries.heartbeat.updateMany({
    data: { at: new Date(clock.now()) },
  });
  await server.restart();
  await runFor(0);
  expect(await eventsAfter(table, before)).toEqual([['deadlineExtended', 45]]);
});

test.each([
  ['move', (table, { seat, bid }) => table.act(seat, bid)],
  [
    'standing order',
    (table, { seat }) =>
      table.players[seat].send('PUT', `${table.path}/order`, { auction: 1, max: 1000 }),
  ],
])('a %s just after an outage pays for none of it from its time bank', async (_, send) => {
  const table = await Table.start(server.api, { turnSeconds: 5, reserveSeconds: DAY });
  const turn = await nextBid(table);
  await runFor(7);
  await server.context.background.stop();
  onTestFinished(() => server.restart());

  clock.advance(45);
  expect(await codeOf(send(table, turn))).toBe('unavailable');
  await server.context.uptime.confirm();
  const { body } = await send(table, turn);

  expect(body.reserves[turn.seat].seconds).toBe(DAY - 2);
  expect(await eventsAfter(table, turn.game)).toEqual([
    ['deadlineExtended', 45],
    ['bidPlaced', 'player'],
    ['reserveUsed', 2],
  ]);
});

test('a process that was suspended times nobody out when it wakes', async () => {
  await runFor(31);
  const table = await Table.start(server.api, { turnSeconds: 60 });
  const before = await table.game();

  clock.advance(8 * 3600);
  await server.modules.games.internals.sweep.run();
  await server.modules.games.internals.deadlines.enforce(table.id);
  await server.context.uptime.confirm();
  await runFor(0);

  expect(await eventsAfter(table, before)).toEqual([['deadlineExtended', 8 * 3600]]);
});

test('a notice that was waiting through the outage is sent, with the new deadline', async () => {
  const receiver = await startReceiver();
  onTestFinished(() => receiver.close());
  const table = await Table.start(server.api, { turnSeconds: 600 });
  const { seat, bid } = await nextBid(table);
  const hook = receiver.endpoint();
  const next = table.players[(seat + 1) % 3];
  await addChannel(next, { type: 'webhook', url: hook.url, notices: ['yourTurn'] });

  await server.context.background.stop();
  await table.act(seat, bid);
  await stopFor(DAY);

  expect(secondsUntil((await hook.request(1)).json.data.game.deadline)).toBe(600);
});

describe('a move that the database did not take', () => {
  test('can be retried past its deadline, however short the outage', async () => {
    await runFor(31);
    const table = await Table.start(server.api, { turnSeconds: 10 });
    const { seat, bid } = await nextBid(table);
    await runFor(9);

    const mend = failStatements(/INSERT INTO events/, new DatabaseUnavailable('Connection reset'));
    expect(await codeOf(table.act(seat, bid))).toBe('unavailable');
    mend();
    await runFor(2);

    expect(await codeOf(table.act(seat, bid))).toBe(200);
  });

  test('for want of space begins an outage that lasts until a table can grow', async () => {
    const table = await Table.start(server.api, { turnSeconds: 600 });
    const { seat, bid } = await nextBid(table);
    await runFor(0);

    const full = new DatabaseUnavailable('No space left on device');
    const mend = failStatements(/INSERT INTO events|disk_probe/, full);
    expect(await codeOf(table.act(seat, bid))).toBe('unavailable');
    clock.advance(DAY);
    expect((await server.api.get('/readyz')).status).toBe(503);
    expect((await server.api.get('/metrics')).text).toContain('outcry_database_writable 0');
    mend();

    await server.api.read('/readyz');
    await runFor(0);
    expect(secondsUntil((await table.game()).deadline)).toBe(600);
    const warnings = server.logs.filter((line) => /"warn".*take moves: No space left/.test(line));
    expect(warnings).toHaveLength(1);
  });

  test('because this node was busy is no outage', async () => {
    const table = await Table.start(server.api);
    const { seat, bid } = await nextBid(table);
    const { outages } = server.context.uptime;

    const mend = failStatements(/INSERT INTO events/, new DatabaseBusy('No connection is free'));
    expect(await codeOf(table.act(seat, bid))).toBe('unavailable');
    mend();
    await runFor(1);

    expect(server.context.uptime.outages).toEqual(outages);
  });
});

test('a read that finds no free connection is logged once, and is no outage', async () => {
  await runFor(1);
  const { database, uptime } = server.context;
  const { outages } = uptime;
  const error = Object.assign(new DatabaseUnavailable('too many clients'), { sqlState: '53300' });

  for (let reads = 0; reads < 3; reads++) database.failures.emit('unavailable', error);
  await runFor(1);

  expect(uptime.outages).toEqual(outages);
  expect(server.logs.filter((line) => /refused a query: too many/.test(line))).toHaveLength(1);
});

test('the time that it takes to record an outage is not the next one', async () => {
  await server.restart();
  const { uptime } = server.context;
  await runFor(1);
  const before = uptime.outages.length;
  uptime.onOutage.add(async () => clock.advance(4));
  onTestFinished(() => server.restart());

  clock.advance(10);
  await runFor(3);

  expect(uptime.outages).toHaveLength(before + 1);
  expect(uptime.isUp).toBe(true);
});

describe('a node that players cannot reach is down', () => {
  test('when its port is taken', async () => {
    const table = await Table.start(server.api, { turnSeconds: 600 });
    const before = await table.game();
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    onTestFinished(() => void squatter.close());
    const env = { PORT: String(squatter.address().port) };

    await server.restart(async () => {
      clock.advance(2);
      await expect(startNode(server.database, { ...options, env })).rejects.toThrow('is in use');
      clock.advance(2);
    });
    await runFor(0);

    expect(await eventsAfter(table, before)).toEqual([['deadlineExtended', 4]]);
  });

  test('while it waits for its last request', async () => {
    // An earlier outage would put off this game's deadline too.
    await runFor(31);
    await server.restart(holdTimers);
    const table = await Table.start(server.api, { turnSeconds: 10 });
    const before = await table.game();
    await runFor(8);
    const slow = connect(new URL(server.url).port, '127.0.0.1');
    slow.write(
      'POST /v1/players HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\n' +
        'Content-Type: application/json\r\nContent-Length: 2\r\n\r\n',
    );
    await once(slow, 'data');

    const restarted = server.restart(() => {
      releaseTimers();
      clock.advance(2);
    });
    await eventually(() => expect(server.app.server.listening).toBe(false));
    clock.advance(2.5);
    // The heartbeat and the sweep fall due.
    await vi.advanceTimersByTimeAsync(1200);
    slow.destroy();
    await restarted;
    await runFor(0);

    expect((await eventsAfter(table, before)).map(([type]) => type)).toEqual(['deadlineExtended']);
  });
});

test('a database from before heartbeats was down since its most overdue deadline', async () => {
  await runFor(31);
  await server.context.database.queries.game.updateMany({ data: { dueAt: null } });
  const [first, second] = await Promise.all(
    [100, 1000].map((turnSeconds) => Table.start(server.api, { turnSeconds })),
  );

  await server.context.background.stop();
  await server.context.database.queries.heartbeat.deleteMany();
  await stopFor(DAY);
  await runFor(0);

  expect(secondsUntil((await first.game()).deadline)).toBe(30);
  expect(secondsUntil((await second.game()).deadline)).toBe(900);
});

test('once a clock that ran fast is put right, new games time out as they should', async () => {
  await stopFor(30 * DAY);
  await stopFor(-30 * DAY);
  const table = await Table.start(server.api, { turnSeconds: 40 });
  const before = await table.game();

  await runFor(40);

  expect(await eventsAfter(table, before)).toEqual([['passed', 'timeout']]);
});

describe.skipIf(!POSTGRES_URL)('with a second node', () => {
  async function secondNode() {
    const node = await startNode(server.database, options);
    onTestFinished(() => node.close());
    await runFor(31, node);
    return node;
  }

  test('restarting one changes nothing', async () => {
    const other = await secondNode();
    const table = await Table.start(server.api, { turnSeconds: 20 });
    const before = await table.game();

    await server.restart(() => runFor(19, other));
    await runFor(1);

    expect(await eventsAfter(table, before)).toEqual([['passed', 'timeout']]);
  });

  test('one losing the database changes nothing', async () => {
    const other = await secondNode();
    const table = await Table.start(server.api, { turnSeconds: 20 });
    const before = await table.game();

    const mend = failStatements(/./, new DatabaseUnavailable('Connection refused'));
    await expect(server.context.uptime.run()).rejects.toThrow('refused');
    await runFor(19, other);
    mend();
    await runFor(1);

    expect(await eventsAfter(table, before)).toEqual([['passed', 'timeout']]);
  });

  test('time is given back once', async () => {
    const other = await secondNode();
    const table = await Table.start(server.api, { turnSeconds: 600 });
    const before = await table.game();

    clock.advance(DAY);
    await Promise.all([server, other].map((node) => node.context.uptime.confirm()));
    await Promise.all([runFor(0), runFor(0, other)]);

    await eventually(async () =>
      expect(await eventsAfter(table, before)).toEqual([['deadlineExtended', DAY]]),
    );
  });
});
