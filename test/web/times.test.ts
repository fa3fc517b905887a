import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { extendDeadline } from '../../src/match/outages.js';
import { clockTerms } from '../../src/web/home/clock-fields.js';
import { clockTime, quietHoursText } from '../../src/web/local-time.js';
import { deadlineLine, deadlineParts } from '../../src/web/table/deadline-words.js';
import { DAY, HOUR, NIGHTS, timedGame } from '../match/timed-games.js';
import { HANDLES } from '../match/verify-games.js';

// The viewer is in New York, with a British browser.
beforeEach(() => {
  vi.stubEnv('TZ', 'America/New_York');
  for (const method of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'] as const) {
    const format = Date.prototype[method];
    vi.spyOn(Date.prototype, method).mockImplementation(function (_, options) {
      return format.call(this, 'en-GB', options);
    });
  }
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.each([
  ['2026-01-04T04:30Z', '23:30'],
  ['2026-01-04T16:00Z', 'Sun 11:00'],
  ['2026-01-02T16:00Z', 'Fri 11:00'],
  ['2026-01-10T16:00Z', '10 Jan, 11:00'],
])('on Saturday 3 January, %s is shown as %s', (time, shown) => {
  expect(clockTime(time, Date.parse('2026-01-03T15:00Z'))).toBe(shown);
});

it.each([
  ['America/New_York', '03-01', '23:00 to 10:00, your time.'],
  ['America/Toronto', '07-01', '23:00 to 10:00, your time.'],
  ['UTC', '01-03', '18:00 to 5:00, your time (23:00 to 10:00, UTC time).'],
  ['Asia/Kolkata', '07-01', '13:30 to 0:30, your time (23:00 to 10:00, Asia/Kolkata time).'],
  [
    'Europe/London',
    '03-01',
    '18:00 to 5:00, your time (23:00 to 10:00, Europe/London time). On 8 Mar that becomes 19:00 to 6:00.',
  ],
  [
    'Europe/London',
    '03-20',
    '19:00 to 6:00, your time (23:00 to 10:00, Europe/London time). On 28 Mar that becomes 18:00 to 5:00.',
  ],
  [
    'America/Los_Angeles',
    '03-01',
    '2:00 to 13:00, your time (23:00 to 10:00, America/Los Angeles time).',
  ],
  ['Mars/Olympus_Mons', '01-03', '23:00 to 10:00, Mars/Olympus Mons time.'],
])('quiet hours in %s, seen on %s, are %s', (timeZone, date, text) => {
  const now = Date.parse(`2026-${date}T12:00Z`);
  const shown = quietHoursText({ from: '23:00', to: '10:00', timeZone }, now);
  expect(shown.replace(/\b0(\d:)/g, '$1')).toBe(`No clock runs from ${text}`);
});

describe('a deadline', () => {
  const slow = { turnSeconds: 2 * DAY, reserveSeconds: 4 * DAY, quietHours: NIGHTS };
  const own = (table) => table.game(HANDLES[table.asked()]);
  const lineOf = (table, game = own(table)) => deadlineLine(game, table.now());

  it('says what makes two days a move into ten', () => {
    const table = timedGame(slow);
    expect(table.secondsLeft()).toBe(10 * DAY + 4 * HOUR);
    expect(lineOf(table)).toMatch(/^By 13 Jan, 0?9:00 · turn \+ bank \+ quiet hours$/);
    table.wait(9 * DAY);
    expect(lineOf(table)).toMatch(/^By Tue 0?9:00 · using your time bank$/);
    expect(lineOf(table, table.game())).toMatch(/using their time bank$/);
  });

  it('counts a pause, the nights outside it and an outage, for this move alone', () => {
    const table = timedGame(slow);
    table.pauseFor(3 * DAY);
    table.wait(DAY).move();
    table.run((position, now) => extendDeadline(position, 90, now));
    expect(deadlineParts(own(table))).toEqual([
      ['turn', 2 * DAY],
      ['bank', 4 * DAY],
      ['quiet hours', 100 * HOUR],
      ['pause', 2 * DAY],
      ['outage', 90],
    ]);
    table.wait(2 * DAY).move();
    expect(lineOf(table)).toMatch(/· turn \+ bank \+ quiet hours$/);
  });

  it("counts each player's own bank in a sealed round", () => {
    const table = timedGame({ reserveSeconds: 100 });
    const isSealed = ({ waitingOn }) => waitingOn.length === 3;
    table.playUntil(isSealed).move(0).wait(90).move(1).wait(80).move(2).playUntil(isSealed);
    const lines = () => HANDLES.slice(0, 3).map((handle) => lineOf(table, table.game(handle)));
    expect(lines()).toEqual([
      'Your time bank of 1m 40s starts in 1m 00s',
      'Your time bank of 1m 10s starts in 1m 00s',
      'No time bank for this move',
    ]);
    table.wait(61);
    expect(lines().slice(1)).toEqual([
      'Using your time bank',
      'Time is up, but you can choose until the others have',
    ]);
  });

  it('has no clock time in a fast game, until that is paused', () => {
    const table = timedGame();
    expect(lineOf(table)).toBeNull();
    table.pauseFor(7 * HOUR);
    expect(lineOf(table)).toBe('By 12:01 · turn + pause');
  });
});

it.each([
  [{ turnSeconds: DAY }, 2 * DAY, { from: '22:00', to: '08:00', timeZone: 'America/New_York' }],
  [{ turnSeconds: 60 }, 0, null],
  [{ turnSeconds: DAY, reserveSeconds: 0, quietHours: null }, 0, null],
  [{ turnSeconds: 60, reserveSeconds: 300, quietHours: NIGHTS }, 300, NIGHTS],
  [{ turnSeconds: null, reserveSeconds: 300, quietHours: NIGHTS }, 0, null],
])(
  'a form that has chosen %j asks for a bank of %d and %j',
  (chosen, reserveSeconds, quietHours) => {
    expect(clockTerms(chosen)).toEqual({ ...chosen, reserveSeconds, quietHours });
  },
);
