import { describe, expect, test } from 'vitest';
import { resign, setOrder, suspend } from '../../src/match/moves.js';
import { agreeToPause, declinePause, pauseAtLeast, resume } from '../../src/match/pauses.js';
import { DAY, expectVerified, HOUR, NIGHTS, timedGame } from './timed-games.js';
import { HANDLES, refusalOf } from './verify-games.js';

const typesOf = (events) => events.map(({ type }) => type);

describe('a proposal', () => {
  test('stops no clock until everyone has agreed', () => {
    const table = timedGame();
    table.askPause('east', DAY);
    expect(table.game().pauseProposal).toMatchObject({ seat: 1, awaiting: [0, 2] });
    table.wait(10);
    table.askPause('north', DAY - 10);
    expect(table.eventsOf(() => table.askPause('north', DAY - 10))).toEqual([]);
    expect([table.game().pausedUntil, table.secondsLeft()]).toEqual([null, 50]);

    table.askPause('south', DAY - 10);

    expect(table.game()).toMatchObject({
      status: 'active',
      pausedUntil: '2026-01-04T10:00:00.000Z',
      pauseProposal: null,
      deadline: '2026-01-04T10:00:50.000Z',
    });
    expectVerified(table);
  });

  test('for another date needs everyone to agree again', () => {
    const table = timedGame();
    table.askPause('north', DAY);
    table.askPause('east', DAY);
    table.askPause('south', 2 * DAY);
    expect(table.game().pauseProposal).toMatchObject({ seat: 2, awaiting: [0, 1] });
    expectVerified(table);
  });

  test.each(['north', 'east'])('is dropped when %s declines it', (playerId) => {
    const table = timedGame();
    table.askPause('north', DAY);
    table.run(declinePause, playerId);
    expect([table.game().pauseProposal, table.secondsLeft()]).toEqual([null, 60]);
    expect(table.eventsOf(() => table.run(declinePause, playerId))).toEqual([]);
    expectVerified(table);
  });

  test('lapses at its date', () => {
    const table = timedGame();
    table.askPause('north', 30);
    expect(table.elapse(29)).toEqual([]);
    expect(table.elapse(1)).toEqual([{ type: 'pauseDeclined', seat: null }]);
    expectVerified(table);
  });

  test('does not wait for the excused, or for a seat that a bot plays', () => {
    const table = timedGame();
    table.run(suspend, 'east');
    table.askPause('north', DAY, ['south']);
    expect(table.secondsLeft()).toBe(DAY + 60);
    expectVerified(table);
  });

  test('passes when the last who had yet to agree resigns', () => {
    const table = timedGame();
    table.askPause('north', DAY, ['east']);
    table.run(resign, 'south');
    expect(table.secondsLeft()).toBe(DAY + 60);
    expectVerified(table);
  });

  test('passes when a stand-in comes, also if a standing order then moves', () => {
    const table = timedGame({ seats: 6 });
    const absent = table.asked();
    for (let timeouts = 0; timeouts < 2; timeouts++) {
      table.runOutOfTime().playUntil(({ waitingOn }) => waitingOn[0] === absent);
    }
    const { number, passed } = table.match().state.auction;
    const bidder =
      HANDLES[[1, 2, 3].map((step) => (absent + step) % 6).find((seat) => !passed[seat])];
    table.run(setOrder, bidder, { auction: number, max: 14_000 });
    table.askPause(bidder, DAY, HANDLES.toSpliced(absent, 1));

    const events = table.elapse(60);

    expect(typesOf(events)).toEqual(expect.arrayContaining(['gamePaused', 'bidPlaced']));
    expectVerified(table);
  });
});

describe('agreeing', () => {
  test.each([
    ['withdrawn', (table) => table.run(declinePause, 'north')],
    ['refused', (table) => table.run(declinePause, 'south')],
    ['another date', (table) => table.askPause('south', 2 * DAY)],
    ['Another pause', (table) => table.pauseFor(HOUR)],
    ['has passed', (table) => table.wait(DAY)],
  ])('to a proposal that is gone says "%s"', (cause, change) => {
    const table = timedGame();
    const until = table.now() + DAY * 1000;
    table.askPause('north', DAY);
    change(table);
    expect(() => table.run(agreeToPause, 'east', until)).toThrow(cause);
  });

  test('twice changes nothing, before or after the pause begins', () => {
    const table = timedGame();
    const until = table.now() + DAY * 1000;
    table.askPause('north', DAY);
    for (const playerId of ['east', 'south']) {
      table.run(agreeToPause, playerId, until);
      expect(table.eventsOf(() => table.run(agreeToPause, playerId, until))).toEqual([]);
    }
    expect(table.secondsLeft()).toBe(DAY + 60);
    expectVerified(table);
  });
});

test('being away cuts short only my own proposal', () => {
  const table = timedGame();
  const away = (playerId, days) => {
    const request = { playerId, until: table.now() + days * DAY * 1000, excused: [] };
    return typesOf(table.eventsOf(() => table.run(pauseAtLeast, request)));
  };
  expect(away('north', 9)).toEqual(['pauseProposed']);
  expect(away('north', 5)).toEqual(['pauseProposed']);
  expect(away('east', 2)).toEqual(['pauseAgreed']);
  expect(away('south', 5)).toEqual(['pauseAgreed', 'gamePaused']);
  expect(away('east', 3)).toEqual([]);
  expect(away('east', 6)).toEqual(['pauseProposed']);
  expect(table.secondsLeft()).toBe(5 * DAY + 60);
  expectVerified(table);
});

describe('a pause', () => {
  test('ends at its date, and the clock goes on from where it stopped', () => {
    const table = timedGame();
    table.wait(20);
    table.pauseFor(DAY);
    expect(table.elapse(DAY - 1)).toEqual([]);
    expect(table.elapse(1)).toEqual([{ type: 'gameResumed', seat: null }]);
    expect([table.game().pausedUntil, table.secondsLeft()]).toEqual([null, 40]);
    expect(table.elapse(40)[0]).toMatchObject({ by: 'timeout' });
    expectVerified(table);
  });

  test('is ended by any one player, with any proposal to lengthen it', () => {
    const table = timedGame();
    table.wait(20);
    table.pauseFor(DAY);
    table.askPause('north', 2 * DAY);
    table.wait(HOUR).run(resume, 'south');
    expect(table.game()).toMatchObject({ pausedUntil: null, pauseProposal: null });
    expect(table.secondsLeft()).toBe(40);
    expect(table.eventsOf(() => table.run(resume, 'south'))).toEqual([]);
    expectVerified(table);
  });

  test('goes on when a longer one is declined', () => {
    const table = timedGame();
    table.pauseFor(DAY);
    table.askPause('north', 2 * DAY);
    table.run(declinePause, 'east');
    expect(table.secondsLeft()).toBe(DAY + 60);
  });

  test.each([HOUR, 3 * DAY])('is replaced by one of %d s that all agree to', (seconds) => {
    const table = timedGame();
    table.pauseFor(DAY);
    table.wait(HOUR);
    table.pauseFor(seconds);
    expect(table.secondsLeft()).toBe(seconds + 60);
    expectVerified(table);
  });

  test('lets moves be made, spends no bank, and gives the next player a whole turn', () => {
    const table = timedGame({ reserveSeconds: 100 });
    const seat = table.asked();
    table.wait(70);
    table.pauseFor(DAY);
    table.wait(HOUR).move();
    expect(table.banks()).toEqual([100, 100, 100].with(seat, 90));
    expect(table.secondsLeft()).toBe(DAY - HOUR + 160);

    expectVerified(table);
    expect(table.game()).toMatchObject({ status: 'finished', pausedUntil: null, deadline: null });
  });

  test.each([
    ['before', 1, '2026-01-04T09:00:00.000Z'],
    ['in', 15, '2026-01-04T20:00:00.000Z'],
    ['after', 23, '2026-01-04T21:00:00.000Z'],
  ])('that ends %s the night is not counted twice with it', (_, hours, deadline) => {
    const table = timedGame({ turnSeconds: 12 * HOUR, quietHours: NIGHTS });
    table.pauseFor(hours * HOUR);
    expect(table.game().deadline).toBe(deadline);
  });
});

describe('a pause is refused', () => {
  test.each([
    [0, 'in the future'],
    [30 * DAY + 1, 'within 30 days'],
  ])('until %d s from now', (seconds, cause) => {
    expect(() => timedGame().askPause('north', seconds)).toThrow(cause);
  });

  test('past 90 days in a game, counting only the time that was spent paused', () => {
    const table = timedGame();
    for (const days of [30, 30, 10]) {
      table.pauseFor(30 * DAY);
      table.wait(days * DAY).run(resume, 'north');
    }
    expect(() => table.askPause('east', 20 * DAY + 1)).toThrow('has 20 left');
    table.pauseFor(20 * DAY);
    expect(table.secondsLeft()).toBe(20 * DAY + 60);
  });

  test("after 20 proposals by a player, who may still agree to another's", () => {
    const table = timedGame();
    for (let hours = 1; hours <= 20; hours++) table.askPause('north', hours * HOUR);
    expect(refusalOf(() => table.askPause('north', DAY))).toBe('limit_reached');
    for (const playerId of ['east', 'north', 'south']) table.askPause(playerId, DAY);
    expect(table.secondsLeft()).toBe(DAY + 60);
  });

  test('without a clock, and once the game is over', () => {
    const [endless, over] = [timedGame({ turnSeconds: null }), timedGame()];
    over.finish();
    for (const table of [endless, over]) {
      expect(refusalOf(() => table.askPause('north', DAY))).toBe('wrong_status');
    }
  });

  test.each([
    ['south', 'forbidden'],
    ['west', 'not_seated'],
  ])('to %s, who has no say: %s', (playerId, code) => {
    const table = timedGame();
    table.pauseFor(DAY);
    table.run(resign, 'south');
    expect(refusalOf(() => table.askPause(playerId, HOUR))).toBe(code);
    expect(refusalOf(() => table.run(declinePause, playerId))).toBe(code);
    expect(refusalOf(() => table.run(resume, playerId))).toBe(code);
  });
});
