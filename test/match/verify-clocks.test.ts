import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { Refusal } from '../../src/base/refusal.js';
import { fold } from '../../src/match/fold.js';
import { isOver } from '../../src/match/match.js';
import * as moves from '../../src/match/moves.js';
import { extendDeadline } from '../../src/match/outages.js';
import { declinePause, pause, resume } from '../../src/match/pauses.js';
import { verify } from '../../src/match/verify/index.js';
import { diceFor } from '../engine/simulation.js';
import { DAY, expectVerified, HOUR, inZone, timedGame } from './timed-games.js';
import { HANDLES, readExportLines } from './verify-games.js';

/** Anything that players, admins and the server do to a running game, in any order. */
function playAtRandom(type, seed) {
  const dice = diceFor(seed);
  const table = timedGame({
    type,
    seed,
    seating: 'random',
    turnSeconds: 4 * HOUR,
    ...(!dice.oneIn(4) && { reserveSeconds: DAY }),
    ...(!dice.oneIn(4) && { quietHours: { from: '22:30', to: '07:00', timeZone: 'Asia/Tehran' } }),
  });
  const proposed = () => table.match().pause.proposal?.until ?? table.now() + DAY * 1000;
  const auction = () => table.match().state.auction?.number ?? 1;
  const deeds = [
    ...range(1, 4).map(() => () => table.move()),
    ...range(1, 3).map(() => () => table.elapse(dice.below(2 * DAY))),
    ...range(1, 3).map(
      () => (playerId) => table.run(pause, { playerId, until: proposed(), excused: [] }),
    ),
    (playerId) => table.run(dice.pick([declinePause, resume]), playerId),
    (playerId) => table.run(moves.setOrder, playerId, { auction: auction(), max: 3000 }),
    (playerId) => table.run(dice.oneIn(6) ? moves.suspend : moves.reclaim, playerId),
    (playerId) => table.run(dice.oneIn(6) ? moves.resign : moves.finish, playerId),
    () => table.run(extendDeadline, dice.below(HOUR)),
  ];
  for (let step = 0; step < 200 && !isOver(table.match()); step++) {
    table.wait(dice.below(3 * HOUR) + dice.below(4) / 4);
    try {
      dice.pick(deeds)(HANDLES[dice.below(3)]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const { deadline, occupants, status } = table.match();
    expect(deadline === null).toBe(status === 'finished');
    expect(Math.min(...occupants.map((one) => one.reserveSeconds))).toBeGreaterThanOrEqual(0);
  }
  return table;
}

test.each(['for-sale', 'high-bid'])(
  'whatever befalls the clock of %s, its log folds to the same game and verifies',
  (type) => {
    for (const number of range(1, 15)) {
      const table = playAtRandom(type, `chaos ${number}`);
      expect(fold('game', table.events)).toEqual(table.match());
      expectVerified(table);
    }
  },
);

test.each(['for-sale', 'high-bid'])(
  'whatever befalls the clock of %s, no time zone data makes it wrong without its offsets',
  (type) => {
    const verdicts = range(1, 15).flatMap((number) => {
      const exported = playAtRandom(type, `zones ${number}`).finish().exported();
      delete exported.events[0].data.utcOffsets;
      return exported.game.quietHours ? verify(inZone(exported, 'America/Lima')).status : [];
    });
    expect(verdicts).toContain('unreadable');
    expect(verdicts).not.toContain('wrong');
  },
);

describe('a recorded game with invitations, banks, quiet hours and pauses', () => {
  const recorded = () => readExportLines('clocks')[0];
  const anHourLater = (time) => new Date(Date.parse(time) + HOUR * 1000).toISOString();

  test.each([
    ['gameCreated', (data) => (data.reserveSeconds += 1)],
    ['gameCreated', (data) => delete data.quietHours],
    ['gameCreated', (data) => (data.quietHours.to = '07:00')],
    ['gameCreated', (data) => (data.quietHours.timeZone = 'UTC')],
    ['gameCreated', (data) => delete data.seating],
    ['playerInvited', (data) => (data.playerId = 'north')],
    ['invitationDeclined', (data) => (data.playerId = 'bidder-6')],
    ['invitationWithdrawn', (data) => (data.playerId = 'bidder-6')],
    ['seatsDrawn', (data) => data.order.reverse()],
    ['reserveUsed', (data) => (data.seconds -= 1)],
    ['reserveUsed', (data) => (data.seat = (data.seat + 1) % 3)],
    ['pauseProposed', (data) => (data.until = '2027-01-01T00:00:00Z')],
    ['pauseProposed', (data) => (data.awaiting = [])],
    ['pauseAgreed', (data) => (data.seat = (data.seat + 1) % 3)],
    ['gamePaused', (data) => (data.until = anHourLater(data.until))],
    ['gameResumed', (data) => (data.seat = null)],
    ['gameFinished', (data) => (data.result.winners = [data.result.standings[1].seat])],
    ['gameFinished', (data) => (data.result.standings[0].total += 1000)],
  ])('is wrong by its events alone if its %s is changed: %s', (type, change) => {
    const exported = recorded();
    change(exported.events.find((event) => event.type === type).data);
    expect(verify(exported)).toMatchObject({ status: 'wrong', fault: { seq: expect.any(Number) } });
  });

  test.each(['reserveUsed', 'seatsDrawn', 'pauseAgreed', 'gamePaused', 'deadlineExtended'])(
    'is wrong without its %s',
    (type) => {
      const exported = recorded();
      const index = exported.events.findIndex((event) => event.type === type);
      exported.events = exported.events
        .toSpliced(index, 1)
        .map((event, at) => ({ ...event, seq: at + 1 }));
      expect(verify(exported)).toMatchObject({ fault: { seq: expect.any(Number) } });
    },
  );

  test.each([
    ['name', 'Another'],
    ['seating', 'joined'],
    ['reserveSeconds', 0],
    ['quietHours', null],
    ['reserves', []],
    ['invitations', [{ status: 'pending' }]],
    ['turnClock', { secondsPaused: 1 }],
    ['turnEndsAt', '2027-01-01T00:00:00.000Z'],
    ['pausedUntil', '2027-01-01T00:00:00.000Z'],
    ['pauseProposal', { seat: 0 }],
  ])('is wrong if `game.%s` is changed', (field, value) => {
    const exported = recorded();
    exported.game[field] = value;
    expect(verify(exported).fault.field).toMatch(`game.${field}`);
  });
});
