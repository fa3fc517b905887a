import { describe, expect, test, vi } from 'vitest';
import { HouseBots } from '../../../src/bots/house-bots.js';
import { verify } from '../../../src/match/verify/index.js';
import { Api } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

// test/match has the arithmetic of banks, quiet hours and pauses. These tests cover what the server adds.

const HOUR = 3600;
const DAY = 24 * HOUR;
const clock = new TestClock();
const house = new HouseBots();
const choose = vi.fn((level, game, events, hostId) => house.choose(level, game, events, hostId));
const server = useServer({ clock, bots: { choose, close: () => house.close() } });

const isBankUse = ({ type }) => type === 'reserveUsed';
const inSeconds = (seconds) => new Date(clock.now() + seconds * 1000).toISOString();
const typesAfter = async (table, { seq }) =>
  (await table.events()).slice(seq).map(({ type }) => type);
const askPause = (table, seat, until) =>
  table.players[seat].ok('POST', `${table.path}/pause`, { until });

async function elapse(seconds) {
  clock.advance(seconds);
  await server.modules.games.internals.sweep.run();
}

describe('the sweep', () => {
  test('waits for the time bank, as the Game, the turns and the lists say', async () => {
    const table = await Table.start(server.api, { turnSeconds: 60, reserveSeconds: 100 });
    const before = await table.game();
    const [seat] = before.waitingOn;
    expect(before).toMatchObject({ turnEndsAt: inSeconds(60), deadline: inSeconds(160) });
    for (const list of ['/v1/me/turns', '/v1/games?mine=true']) {
      expect((await table.players[seat].read(list)).items[0].deadline).toBe(inSeconds(160));
    }

    await elapse(159);
    expect(await table.game()).toEqual(before);
    await elapse(1);

    expect(await typesAfter(table, before)).toEqual(['passed', 'propertyTaken', 'reserveUsed']);
    expect((await table.game()).reserves[seat].seconds).toBe(0);
  });

  test('is not due, and shows no timeout, while another player may still choose', async () => {
    const table = await Table.start(server.api, { turnSeconds: 60, reserveSeconds: 100 });
    const choose = async (seat) => table.act(seat, meekAction(await table.game(seat)));
    await table.playUntil(({ waitingOn }) => waitingOn.length === 3);
    await Promise.all([0, 1].map(choose));
    await elapse(140);
    await choose(2);
    await choose(1);
    const before = await table.game();
    const enforce = vi.spyOn(server.modules.games.internals.deadlines, 'enforce');

    await elapse(150);
    expect(await table.game()).toEqual(before);
    expect(enforce).not.toHaveBeenCalledWith(table.id);

    await choose(0);
    await elapse(0);
    const moves = (await table.events()).slice(before.seq).filter(({ data }) => data.by);
    expect(moves.map(({ data }) => [data.seat, data.by])).toEqual([
      [0, 'player'],
      [2, 'timeout'],
    ]);
  });

  test('ends a pause at its date, and times nobody out before', async () => {
    const table = await Table.start(server.api, { turnSeconds: 60 });
    const until = inSeconds(7 * DAY);
    await askPause(table, 0, until);
    await askPause(table, 1, until.replace('Z', '+00:00'));
    const paused = await askPause(table, 2, until);
    const clocks = { status: 'active', pausedUntil: until, deadline: inSeconds(7 * DAY + 60) };
    const listed = async () => (await table.players[0].read('/v1/games?mine=true')).items[0];
    expect([paused, await listed()]).toMatchObject([clocks, clocks]);

    await elapse(7 * DAY - 1);
    expect(await typesAfter(table, paused)).toEqual([]);
    await elapse(1);
    expect(await typesAfter(table, paused)).toEqual(['gameResumed']);
    expect(await listed()).toMatchObject({ ...clocks, pausedUntil: null });
    await elapse(60);
    expect(await typesAfter(table, paused)).toContain('passed');
  });

  test('drops a proposal at its date', async () => {
    const table = await Table.start(server.api);
    const proposed = await askPause(table, 0, inSeconds(HOUR));
    await elapse(HOUR);
    expect(await typesAfter(table, proposed)).toEqual(['pauseDeclined']);
  });
});

test('a person need not ask a program for a pause, but a program must ask everyone', async () => {
  const signUpProgram = async (name) => {
    const { player, token } = await server.api.ok('POST', '/v1/players', { name, kind: 'bot' });
    return new Api(server.url, token, player.id);
  };
  const players = [
    await server.api.signUp(),
    await signUpProgram('one'),
    await signUpProgram('two'),
  ];
  const table = await Table.start(server.api, {}, players);

  expect((await askPause(table, 1, inSeconds(HOUR))).pauseProposal.awaiting).toEqual([0, 2]);
  expect((await askPause(table, 0, inSeconds(DAY))).pausedUntil).toBe(inSeconds(DAY));
  expect((await players[1].ok('POST', `${table.path}/resume`)).pausedUntil).toBeNull();
});

describe('quiet hours', () => {
  const create = async (quietHours) =>
    (await server.api.signUp()).post('/v1/games', { type: 'for-sale', seats: 3, quietHours });

  test('are taken as people write them', async () => {
    const { body } = await create({ from: '24:00', to: '8:00:00', timeZone: 'america/new york' });
    expect(body.quietHours).toEqual({ from: '00:00', to: '08:00', timeZone: 'America/New_York' });
  });

  test.each([
    ['from', '10pm'],
    ['to', '08:00:30'],
    ['timeZone', 'Lisbon'],
    ['timeZone', '+01:00'],
  ])('are refused with a `%s` of %s', async (field, value) => {
    const { body } = await create({ from: '22:00', to: '08:00', timeZone: 'UTC', [field]: value });
    expect(body.errors).toMatchObject([{ field: `quietHours.${field}` }]);
  });
});

test.each([
  ['for-sale', 'steady'],
  ['for-sale', 'expert'],
  ['high-bid', 'steady'],
  ['high-bid', 'expert'],
])(
  'in %s with drawn seats, a bank and a pause, `%s` plays on the share of the creator',
  async (type, level) => {
    const [creator, guest] = await server.api.signUpMany(2);
    const { id } = await creator.ok('POST', '/v1/games', {
      type,
      seats: 3,
      bots: [level],
      invitees: [guest.id],
      seating: 'random',
      seed: 'g',
      turnSeconds: 60,
      reserveSeconds: HOUR,
    });
    const { players } = await guest.ok('POST', `/v1/games/${id}/join`);
    expect(players.map((one) => one.id)).toEqual([guest.id, creator.id, expect.any(String)]);
    const table = new Table(id, [guest, creator]);
    const calls = () => choose.mock.calls.filter(([, game]) => game.id === id);

    await table.playUntil(({ waitingOn }) => !waitingOn.includes(2));
    clock.advance(70);
    const until = inSeconds(DAY);
    for (const seat of [0, 1]) await askPause(table, seat, until);
    await table.playUntil(() => calls().some(([, , events]) => events().some(isBankUse)));
    await table.playUntil(({ waitingOn }) => !waitingOn.includes(2));

    await guest.ok('POST', `${table.path}/resign`);
    expect((await creator.ok('POST', `${table.path}/finish`)).result.winners).toEqual([1]);
    expect(new Set(calls().map(([, , , hostId]) => hostId))).toEqual(new Set([creator.id]));
    expect(server.logs.filter((line) => line.includes(id) && /"(warn|error)"/.test(line))).toEqual(
      [],
    );
    expect(verify(await creator.read(`${table.path}/export`)).status).toBe('verified');
  },
);
