import { expect } from 'vitest';
import { enforceDeadline } from '../../src/match/moves.js';
import { pause } from '../../src/match/pauses.js';
import { verify } from '../../src/match/verify/index.js';
import { HANDLES, host } from './verify-games.js';

export const HOUR = 3600;
export const DAY = 24 * HOUR;
/** Games start at 10:00 UTC, so these begin twelve hours in. */
export const NIGHTS = { from: '22:00', to: '08:00', timeZone: 'UTC' };

/** Three-seat For Sale at a minute a turn, unless `terms` differ. Only `wait` moves its clock. */
export function timedGame(terms = {}) {
  const game = { type: 'for-sale', seats: 3, seed: 'timed', ...terms };
  const table = host(game, undefined, { stepMs: 0 });
  for (const handle of HANDLES.slice(1, game.seats)) table.join(handle);

  const timed = {
    ...table,
    /** The first seat that is waited on. */
    asked: () => table.match().waitingOn[0],
    secondsUntil: (time) => (Date.parse(time) - table.now()) / 1000,
    secondsLeft: (seat = null) => timed.secondsUntil(table.game(HANDLES[seat]).deadline),
    banks: () => table.game().reserves.map(({ seconds }) => seconds),
    /** Lets time pass, and returns what the server then does. */
    elapse: (seconds) => timed.eventsOf(() => table.wait(seconds).run(enforceDeadline)),
    eventsOf(deed) {
      const before = table.events.length;
      deed();
      return table.events.slice(before).map(({ type, data }) => ({ type, ...data }));
    },
    askPause(playerId, seconds, excused = []) {
      table.run(pause, { playerId, until: table.now() + seconds * 1000, excused });
    },
    pauseFor(seconds) {
      for (const { playerId } of table.match().occupants) timed.askPause(playerId, seconds);
    },
  };
  return timed;
}

export const isSelling = ({ state }) => state.phase === 'selling';

export const allHaveMoved = ({ occupants }) => occupants.every(({ hasMoved }) => hasMoved);

export function expectVerified(table) {
  const verdict = verify(table.finish().exported());
  expect(verdict.fault ?? verdict.status).toBe('verified');
}

/** An export as a verifier sees it whose data for its zone is that of `timeZone`. */
export function inZone(exported, timeZone) {
  for (const { quietHours } of [exported.game, exported.events[0].data])
    quietHours.timeZone = timeZone;
  return exported;
}
