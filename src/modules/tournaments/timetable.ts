import { cancel, start } from './lifecycle.js';
import { OPEN_FOR_MS } from './limits.js';
import { entriesWith, roundsLeft, type Tournament, type TournamentSummary } from './tournament.js';

// What happens to a tournament only because a time has come.

export function expiryOf({ status, createdAt }: TournamentSummary): number | null {
  return status === 'open' ? createdAt + OPEN_FOR_MS : null;
}

/** When it next starts, expires or lets a round begin. */
export function nextTimeOf(tournament: Tournament): number | null {
  if (tournament.status === 'open') return startTimeOf(tournament) ?? expiryOf(tournament);
  return roundsLeft(tournament) > 0 ? tournament.nextRoundAt : null;
}

/** Returns its argument if no time has come. */
export function keepTime(tournament: Tournament, now: number): Tournament {
  if ((nextTimeOf(tournament) ?? Infinity) > now) return tournament;
  if (tournament.status !== 'open') return { ...tournament, nextRoundAt: null };
  return startTimeOf(tournament) === null ? cancel(tournament, now) : start(tournament, now);
}

/** Null while its players do not fill a table. */
function startTimeOf(tournament: Tournament): number | null {
  const { startsAt, seats } = tournament.settings;
  const isReady = entriesWith(tournament, 'playing').length >= seats;
  return startsAt !== null && isReady ? Date.parse(startsAt) : null;
}
