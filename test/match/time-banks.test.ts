import { describe, expect, test } from 'vitest';
import { reclaim, resign, setOrder } from '../../src/match/moves.js';
import { secondsOwed } from '../../src/match/outages.js';
import { expectVerified, HOUR, NIGHTS, timedGame } from './timed-games.js';
import { HANDLES } from './verify-games.js';

const banked = (terms = {}) => timedGame({ reserveSeconds: 100, ...terms });
const timeoutsIn = (events) => events.filter(({ by }) => by === 'timeout').map(({ seat }) => seat);

test.each([
  [60, 100],
  [60.001, 99],
  [90, 70],
  [160, 0],
  // The server had not yet enforced the deadline.
  [500, 0],
])('a move after %d s of a 60 s turn leaves %d s of a bank of 100', (seconds, left) => {
  const table = banked();
  const seat = table.asked();
  expect([table.secondsUntil(table.game().turnEndsAt), table.secondsLeft()]).toEqual([60, 160]);

  table.wait(seconds).move();

  expect(table.banks()).toEqual([100, 100, 100].with(seat, left));
  expect(table.secondsLeft()).toBe(160);
  expectVerified(table);
});

test('a timeout comes once the bank is spent, and the third in a row brings a stand-in', () => {
  const table = banked();
  const seat = table.asked();
  const backToSeat = () => table.playUntil(({ waitingOn }) => waitingOn[0] === seat);

  expect(table.elapse(159)).toEqual([]);
  expect(timeoutsIn(table.elapse(1))).toEqual([seat]);
  expect(table.banks()[seat]).toBe(0);
  for (const control of ['player', 'standIn']) {
    backToSeat();
    expect(table.secondsLeft()).toBe(60);
    expect(timeoutsIn(table.elapse(60))).toEqual([seat]);
    expect(table.game().players[seat].control).toBe(control);
  }

  table.run(reclaim, HANDLES[seat]);
  expect(table.banks()[seat]).toBe(0);
  expectVerified(table);
});

test('a bot that plays a seat spends none of its bank', () => {
  const table = banked();
  table.run(resign, HANDLES[table.asked()]).wait(100).move();
  expect(table.banks()).toEqual([100, 100, 100]);
});

test('a standing order that is set late pays for its first move alone', () => {
  const table = banked();
  const seat = table.asked();
  table.wait(70).run(setOrder, HANDLES[seat], { auction: 1, max: 9000 });
  table.wait(80).move().move();
  expect(table.banks()[seat]).toBe(90);
  expectVerified(table);
});

test('a player who is asked again at once has only what is left', () => {
  const table = banked({ type: 'high-bid', seats: 2 });
  for (;;) {
    const seat = table.asked();
    const before = table.banks()[seat];
    table.wait(61).move(seat);
    if (table.match().waitingOn.join() !== String(seat)) continue;
    expect(table.secondsLeft()).toBe(60 + before - 1);
    return;
  }
});

test('no bank is spent in quiet hours', () => {
  const table = banked({ turnSeconds: 11 * HOUR, reserveSeconds: 5 * HOUR, quietHours: NIGHTS });
  const seat = table.asked();
  expect(table.game()).toMatchObject({
    turnEndsAt: '2026-01-03T21:00:00.000Z',
    deadline: '2026-01-04T12:00:00.000Z',
  });

  table.wait(23 * HOUR).move();

  expect(table.banks()[seat]).toBe(3 * HOUR);
  expectVerified(table);
});

describe('in a sealed round', () => {
  /** Seats 0, 1 and 2 have 100, 70 and 20 s in the bank. */
  function unequal(terms = {}) {
    const table = banked(terms);
    const isSealed = ({ waitingOn }) => waitingOn.length === 3;
    table.playUntil(isSealed).move(0).wait(90).move(1).wait(50).move(2).playUntil(isSealed);
    return table;
  }

  test('each player sees their own deadline, and a spectator the first', () => {
    const table = unequal();
    expect([0, 1, 2, null].map(table.secondsLeft)).toEqual([160, 130, 80, 80]);
    expect(table.game().reserves.map(({ deadline }) => table.secondsUntil(deadline))).toEqual([
      160, 130, 80,
    ]);

    table.move(2);
    expect(table.game().reserves[2].deadline).toBeNull();
    expect([0, 1, 2, null].map(table.secondsLeft)).toEqual([160, 130, 130, 130]);
  });

  test('nobody is timed out before the last of the deadlines', () => {
    const table = unequal();
    const timeouts = [80, 50, 29, 1].map((seconds) => timeoutsIn(table.elapse(seconds)));
    expect(timeouts).toEqual([[], [], [], [0, 1, 2]]);
    expect(table.banks()).toEqual([0, 0, 0]);
    expectVerified(table);
  });

  test.each(['for-sale', 'high-bid'])(
    'of %s, those who are overdue may still choose, and are timed out once the rest have',
    (type) => {
      const table = unequal({ type });
      expect(table.elapse(150)).toEqual([]);
      table.move(1);
      expect(table.elapse(1)).toEqual([]);
      table.move(0);
      expect(timeoutsIn(table.elapse(0))).toEqual([2]);
      expect(table.banks()).toEqual([9, 0, 0]);
      expectVerified(table);
    },
  );

  test('a pause that ends times nobody out', () => {
    const table = unequal();
    table.wait(100);
    table.pauseFor(10);
    expect(table.elapse(10)).toEqual([{ type: 'gameResumed', seat: null }]);
    expectVerified(table);
  });

  test('an outage is worth only its own length to a round that waits past a deadline', () => {
    const table = unequal();
    table.wait(110);
    expect(
      secondsOwed(table.match(), [{ beganAt: table.now() - 5000, endedAt: table.now() }]),
    ).toBe(5);
  });
});

test('a bank needs a clock', () => {
  expect(() => banked({ turnSeconds: null })).toThrow('needs a clock');
});
