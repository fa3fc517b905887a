import { describe, expect, test } from 'vitest';
import { extendDeadline, secondsOwed } from '../../src/match/outages.js';
import { verify } from '../../src/match/verify/index.js';
import { DAY, expectVerified, HOUR, isSelling, NIGHTS, timedGame } from './timed-games.js';
import { host } from './verify-games.js';

const running = host({ type: 'high-bid', seats: 2, seed: 'outage' }).join('east').match();
const turn = (deadlineSetAt, deadline) => ({ ...running, deadlineSetAt, deadline });

test.each([
  ['no outage', [], 0],
  ['one inside the turn', [[1010, 1023]], 13],
  ['one that outlasts the turn', [[1050, 5000]], 3950],
  [
    'two',
    [
      [1010, 1020],
      [1030, 1035],
    ],
    15,
  ],
  [
    'two that overlap',
    [
      [1010, 1030],
      [1020, 1035],
    ],
    25,
  ],
  ['one that began before the turn', [[900, 1005]], 5],
  ['one that ended before the turn', [[900, 999]], 0],
  ['one that leaves too little to reconnect', [[1095, 1097]], 27],
  ['one that began as time ran out', [[1100.1, 2000]], 930],
])('a turn from 1000 s to 1100 s is owed for %s', (_, spans, seconds) => {
  const outages = spans.map(([began, ended]) => ({ beganAt: began * 1000, endedAt: ended * 1000 }));
  expect(secondsOwed(turn(1_000_000, 1_100_000), outages)).toBe(seconds);
});

test('a short turn that opens just after an outage lasts until players can be back', () => {
  const outages = [{ beganAt: 0, endedAt: 10_000 }];
  expect(secondsOwed(turn(11_000, 13_000), outages)).toBe(27);
});

describe('with a clock that stops', () => {
  /** An outage from now. Returns the seconds that are given back. */
  function outageOf(table, seconds) {
    const outages = [{ beganAt: table.now(), endedAt: table.now() + seconds * 1000 }];
    const owed = secondsOwed(table.match(), outages);
    table.wait(seconds).run(extendDeadline, owed);
    expect(secondsOwed(table.match(), outages)).toBe(0);
    return owed;
  }

  test.each([
    ['wholly in the night', 13, 2, 0],
    ['that runs into the night', 11, 3, 1],
    ['over two nights', 11, 37, 17],
  ])('an outage %s is owed only its running time', (_, after, hours, owed) => {
    const table = timedGame({ turnSeconds: 20 * HOUR, quietHours: NIGHTS });
    table.wait(after * HOUR);
    expect(outageOf(table, hours * HOUR)).toBe(owed * HOUR);
    expectVerified(table);
  });

  test('an outage that ends just before the night leaves the move until morning', () => {
    const table = timedGame({ turnSeconds: 11 * HOUR, quietHours: NIGHTS });
    table.wait(11 * HOUR - 5);
    outageOf(table, HOUR - 5);
    expect(table.game().deadline).toBe('2026-01-04T08:00:01.000Z');
  });

  test('an outage is owed only for the time after a pause', () => {
    const table = timedGame();
    table.pauseFor(DAY);
    expect(outageOf(table, HOUR)).toBe(0);
    expect(outageOf(table, DAY)).toBe(HOUR);
    expect(table.secondsLeft()).toBe(60);
    expectVerified(table);
  });

  test('an outage takes nothing from any bank in a sealed round', () => {
    const table = timedGame({ reserveSeconds: 100 });
    table.playUntil(isSelling).move(0).move(1).wait(90).move(2).wait(70);
    outageOf(table, DAY);
    expect([0, 1, 2].map(table.secondsLeft)).toEqual([90, 90, 60]);
    table.move(0).move(1).move(2);
    expect(table.banks()).toEqual([90, 90, 60]);
    expectVerified(table);
  });
});

describe('an export', () => {
  const started = (terms = {}) =>
    host({ type: 'for-sale', seats: 3, seed: 'outage', ...terms })
      .join('east')
      .join('south');
  const extended = () => started().run(extendDeadline, 100).runOutOfTime().finish().exported();
  const extensionIn = ({ events }) => events.find(({ type }) => type === 'deadlineExtended');

  test('with an extension verifies', () => {
    expect(verify(extended()).status).toBe('verified');
  });

  test.each([
    [200, 'time was not up'],
    [0, 'Too small'],
    [-100, 'Too small'],
  ])('is wrong if its extension is changed to %d s', (seconds, message) => {
    const exported = extended();
    extensionIn(exported).data.seconds = seconds;
    expect(verify(exported).fault.message).toContain(message);
  });

  test('is wrong if a game with no clock has an extension', () => {
    const exported = extended();
    exported.events[0].data.turnSeconds = null;
    expect(verify(exported).fault).toMatchObject({
      seq: extensionIn(exported).seq,
      message: 'the game had no clock',
    });
  });
});
