import { invalidField } from '../../base/refusal.js';
import { newId } from '../../common/ids.js';
import { DEFAULT_TURN_SECONDS } from '../../match/clock.js';
import { checkSettings } from '../games/index.js';
import { MAX_GAMES } from './limits.js';
import { tablesFor } from './plan.js';
import { NEEDS_A_CLOCK, type TournamentRequest } from './schemas.js';
import type { Tournament } from './tournament.js';

/** At this pace or slower, a player can keep up with several games. */
const SLOW_TURN_SECONDS = 3600;
const ROUNDS_AT_ONCE_WHEN_SLOW = 5;

/** With nobody in it yet. It refuses any setting that a game would. */
export function newTournament(
  { format, rounds, roundsAtOnce, invitees = [], ...game }: TournamentRequest,
  organiserId: string,
  now: number,
): Tournament {
  const { name, turnSeconds = DEFAULT_TURN_SECONDS } = game;
  if (turnSeconds === null) throw invalidField('turnSeconds', NEEDS_A_CLOCK);
  const terms = checkSettings({ ...game, invitees }, now);
  if (format === 'swiss' && (roundsAtOnce ?? 1) > 1) {
    const fix = 'a Swiss round is drawn from the last, so leave this out, or choose a league';
    throw invalidField('roundsAtOnce', fix);
  }
  const isSlowLeague = format === 'league' && turnSeconds >= SLOW_TURN_SECONDS;
  const tournament: Tournament = {
    id: newId(now),
    seq: 0,
    organiserId,
    type: terms.type,
    options: terms.options,
    visibility: terms.visibility,
    invite: terms.invite,
    settings: {
      name,
      seats: terms.seats,
      format,
      roundCount: rounds,
      roundsAtOnce: Math.min(rounds, roundsAtOnce ?? (isSlowLeague ? ROUNDS_AT_ONCE_WHEN_SLOW : 1)),
      rated: terms.rated,
      autoplayForced: terms.autoplayForced,
      turnSeconds,
      reserveSeconds: terms.reserveSeconds ?? 0,
      quietHours: terms.quietHours ?? null,
    },
    status: 'open',
    createdAt: now,
    startedAt: null,
    endedAt: null,
    entries: [],
    rounds: [],
  };

  const mostRounds = Math.floor(MAX_GAMES / tablesFor(tournament, invitees.length).length);
  if (rounds > mostRounds) {
    const cause = `must be at most ${mostRounds} for ${invitees.length} players`;
    throw invalidField('rounds', `${cause}, as a tournament has at most ${MAX_GAMES} games`);
  }
  return tournament;
}
