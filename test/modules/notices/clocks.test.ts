import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deadlineOf, runningMs } from '../../../src/match/clock.js';
import { playersIn, playersWaitedOn, seatOf } from '../../../src/match/match.js';
import { enforceDeadline } from '../../../src/match/moves.js';
import { pause, resume } from '../../../src/match/pauses.js';
import { isOutdated, noticesOf } from '../../../src/modules/notices/causes.js';
import { delayedUntil } from '../../../src/modules/notices/delays.js';
import { pushPayload } from '../../../src/modules/notices/push/push.js';
import { move, started, viewOf } from './games.js';

const HOUR = 3600 * 1000;
const DAY = 24 * HOUR;
const NIGHTS = { from: '22:00', to: '08:00', timeZone: 'UTC' };
const DAILY = { turnSeconds: 24 * 3600 };

const paused = (until: number) => (position, now) =>
  playersIn(position.match).reduce(
    (game, playerId) => pause(game, { playerId, until, excused: [] }, now),
    position,
  );
const resumed = (position, now) => resume(position, 'player-0', now);

/** Runs the outbox over a game's first turn, with these commands at these times. */
function toldDuring(terms, commands: [time: number, command: (position, now) => object][] = []) {
  let position = started('for-sale', terms);
  let queued = noticesOf(null, position.match);
  const told = [];
  function sendUntil(time: number) {
    const { match } = position;
    for (const notice of queued.filter(({ at, promptId }) => promptId && at <= time)) {
      const at = delayedUntil(notice, { match, events: [] }, notice.at);
      const deadline = deadlineOf(match, seatOf(match, notice.playerId));
      const left = runningMs(match, at, deadline);
      if (!isOutdated(notice, match, at)) told.push({ type: notice.type, at, deadline, left });
    }
    queued = queued.filter(({ at }) => at > time);
  }
  for (const [time, command] of commands) {
    sendUntil(time);
    const before = position.match;
    position = command(position, time) as typeof position;
    queued.push(...noticesOf(before, position.match));
  }
  sendUntil(Infinity);
  return told.sort((a, b) => a.at - b.at);
}
const inHours = (told) => told.map(({ type, at, deadline }) => [type, at / HOUR, deadline / HOUR]);

describe('a turn and its warning, in hours from the start', () => {
  test('with a time bank', () => {
    expect(inHours(toldDuring({ ...DAILY, reserveSeconds: 16 * 3600 }))).toEqual([
      ['yourTurn', 0, 40],
      ['deadlineSoon', 30, 40],
    ]);
  });

  test('with quiet hours: before the night, if the morning leaves too little', () => {
    expect(inHours(toldDuring({ turnSeconds: 16 * 3600, quietHours: NIGHTS }))).toEqual([
      ['yourTurn', 0, 34],
      ['deadlineSoon', 20, 34],
    ]);
  });

  test('with quiet hours: in the morning, if it falls due as they begin', () => {
    const quietHours = { ...NIGHTS, from: '20:00' };
    expect(inHours(toldDuring({ turnSeconds: 16 * 3600, quietHours }))[1]).toEqual([
      'deadlineSoon',
      32,
      36,
    ]);
  });

  test.each([
    [
      'runs its course',
      10,
      [110, enforceDeadline],
      [
        ['yourTurn', 110, 124],
        ['deadlineSoon', 118, 124],
      ],
    ],
    [
      'is cut short',
      10,
      [30, resumed],
      [
        ['yourTurn', 30, 44],
        ['deadlineSoon', 38, 44],
      ],
    ],
    ['is made longer', 10, [30, paused(210 * HOUR)], [['deadlineSoon', 218, 224]]],
    [
      'follows the warning',
      20,
      [30, resumed],
      [
        ['deadlineSoon', 18, 24],
        ['yourTurn', 30, 34],
      ],
    ],
  ] as const)('with a pause that %s', (_how, from, [then, command], expected) => {
    const told = toldDuring(DAILY, [
      [from * HOUR, paused(110 * HOUR)],
      [then * HOUR, command],
    ]);
    expect(inHours(told)).toEqual([['yourTurn', 0, 24], ...expected]);
  });

  test('there is one warning, with a quarter left, whatever pauses come and go', () => {
    const step = fc.tuple(
      fc.integer({ min: 1, max: 9 }),
      fc.option(fc.integer({ min: 1, max: 60 }), { freq: 2 }),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 5 }), fc.boolean(), (steps, isQuiet) => {
        let time = HOUR / 2;
        const commands = steps.map(([wait, hours]) => {
          time += wait * HOUR + 1;
          return [time, hours === null ? resumed : paused(time + hours * HOUR)];
        });
        const terms = { turnSeconds: 48 * 3600, ...(isQuiet && { quietHours: NIGHTS }) };
        const warnings = toldDuring(terms, commands as never).filter(
          ({ type }) => type === 'deadlineSoon',
        );
        expect(warnings).toMatchObject([{ left: 12 * HOUR }]);
      }),
    );
  });
});

test('in a sealed round, each player is told and warned by their own time bank', () => {
  let game = started('for-sale', { ...DAILY, reserveSeconds: 24 * 3600 });
  while (game.match.waitingOn[0] !== 0) game = move(game);
  let before = game;
  // Seat 0 spends half of its bank.
  for (game = move(game, 1.5 * DAY); game.match.waitingOn.length < 3; game = move(game))
    before = game;

  const warnings = noticesOf(before.match, game.match).filter(
    ({ type }) => type === 'deadlineSoon',
  );
  expect(warnings.map(({ at }) => at / HOUR - 36)).toEqual([27, 36, 36]);
  const times = playersWaitedOn(game.match).map((playerId) => {
    const view = viewOf(game, ['a', 'b', 'c'], playerId);
    const message = { id: '1', at: new Date(0), player: view.players[0], url: 'https://a.example' };
    return Date.parse(pushPayload({ ...message, type: 'yourTurn', game: view }).time) / HOUR - 36;
  });
  expect(times).toEqual([36, 48, 48]);
  expect(warnings.map((one) => isOutdated(one, game.match, 72 * HOUR))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  [3600, 1, 60],
  [30, 1, 15],
  [3600, 601, 0],
])('with turns of %i s, one who moved %i s ago is told after %i s', (turnSeconds, ago, wait) => {
  const start = started('for-sale', { turnSeconds });
  const first = move(start);
  const second = move(first, ago * 1000);
  const third = move(second, ago * 1000);
  const events = [start, first, second, third].flatMap((change) => change.events);
  const turn = noticesOf(second.match, third.match).find(({ type }) => type === 'yourTurn');
  expect(delayedUntil(turn, { match: third.match, events }, turn.at) - turn.at).toBe(wait * 1000);
});
