import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { invalidField } from '../../base/refusal.js';
import { counted } from '../../base/words.js';
import { newId } from '../../common/ids.js';
import { rulesOf } from '../../engine/registry.js';
import { validate } from '../../http/input.js';
import { DEFAULT_TURN_SECONDS } from '../../match/clock.js';
import { DAY_MS } from '../../match/quiet-hours.js';
import { addsTypedText } from '../../match/typed-text.js';
import { isoTime } from '../../match/view.js';
import { checkSettings } from '../games/index.js';
import { OPEN_FOR_MS } from './limits.js';
import { placesTaken, requireFewEnoughRounds } from './plan.js';
import { NEEDS_A_CLOCK, type TournamentChanges, type TournamentRequest } from './schemas.js';
import { begunRounds, requireStatus, wrongStatus, type Tournament } from './tournament.js';

/** At this pace or slower, a player can keep up with several games. */
const SLOW_TURN_SECONDS = 3600;
const ROUNDS_AT_ONCE_WHEN_SLOW = 5;

/** With nobody in it yet. */
export function newTournament(
  request: TournamentRequest,
  organiserId: string,
  now: number,
): Tournament {
  if (request.startsAt) requireStartTime(request.startsAt, now, now);
  const tournament: Tournament = {
    id: newId(now),
    seq: 0,
    organiserId,
    namedBy: organiserId,
    optionsBy: organiserId,
    ...checked(request, now),
    status: 'open',
    createdAt: now,
    startedAt: null,
    endedAt: null,
    nextRoundAt: null,
    textChanged: false,
    entries: [],
    rounds: [],
  };
  requireFewEnoughRounds(tournament, request.invitees?.length ?? 0);
  return tournament;
}

/** The request that would create one like it. */
export function requestFor({ type, options, visibility, settings }: Tournament) {
  const { roundCount: rounds, ...others } = settings;
  return { ...others, type, options, visibility, rounds };
}

/** Returns its argument if there is nothing to change. */
export function edit(
  tournament: Tournament,
  editorId: string,
  changes: TournamentChanges,
  now: number,
): Tournament {
  const {
    name = tournament.settings.name,
    organiserId = tournament.organiserId,
    ...others
  } = changes;
  const edited =
    tournament.status === 'open'
      ? editOpen(tournament, others, now)
      : editStarted(tournament, others);
  const next = {
    ...edited,
    organiserId,
    settings: { ...edited.settings, name },
    namedBy: name === tournament.settings.name ? tournament.namedBy : editorId,
    optionsBy: addsTypedText(tournament, edited) ? editorId : tournament.optionsBy,
  };
  return isDeepStrictEqual(next, tournament) ? tournament : next;
}

function editOpen(tournament: Tournament, changes: TournamentChanges, now: number): Tournament {
  if (Object.keys(changes).length === 0) return tournament;
  const { type = tournament.type, format, startsAt } = changes;
  const { options } = changes.options
    ? validate(z.object({ options: rulesOf(type).schemas.chosenOptions }), changes, 'body')
    : { options: type === tournament.type ? tournament.options : {} };
  const current = requestFor(tournament);
  // The usual number follows a change of format, pace or rounds. One that was chosen stays.
  const isUsual = format === 'swiss' || current.roundsAtOnce === usualRoundsAtOnce(current);
  const request = {
    ...current,
    ...(isUsual && { roundsAtOnce: undefined }),
    ...changes,
    options,
  };
  const next = { ...tournament, ...checked(request, now) };

  if (startsAt && next.settings.startsAt !== tournament.settings.startsAt) {
    requireStartTime(startsAt, tournament.createdAt, now);
  }
  if (next.settings.rated && next.entries.some(({ level }) => level)) {
    throw invalidField('rated', 'a rated tournament takes no built-in bot: remove them first');
  }
  requireFewEnoughRounds(next, placesTaken(next));
  // The link that was sent out goes on working.
  return { ...next, invite: next.invite && (tournament.invite ?? next.invite) };
}

/** A setting that is sent as it stands is no change. */
function editStarted(tournament: Tournament, { rounds, ...fixed }: TournamentChanges): Tournament {
  const current = new Map<string, unknown>(Object.entries(requestFor(tournament)));
  for (const [field, value] of Object.entries(fixed)) {
    if (isDeepStrictEqual(value, current.get(field))) continue;
    throw wrongStatus(tournament, `its \`${field}\` cannot change`);
  }
  if (rounds === undefined || rounds === tournament.settings.roundCount) return tournament;

  requireStatus(tournament, ['running'], 'its `rounds` cannot change');
  const begun = begunRounds(tournament);
  if (rounds < begun.length) {
    throw invalidField(
      'rounds',
      `must be at least ${begun.length}, as ${counted(begun.length, 'round')} have begun`,
    );
  }
  const next = {
    ...tournament,
    rounds: begun,
    settings: { ...tournament.settings, roundCount: rounds },
  };
  requireFewEnoughRounds(next, placesTaken(next));
  return next;
}

/** Fills in the defaults, and refuses any setting that a game would. */
function checked(request: TournamentRequest, now: number) {
  const {
    name,
    format,
    rounds,
    roundsAtOnce,
    startsAt,
    turnSeconds = DEFAULT_TURN_SECONDS,
  } = request;
  if (turnSeconds === null) throw invalidField('turnSeconds', NEEDS_A_CLOCK);
  const terms = checkSettings(request, now);
  if (format === 'swiss' && (roundsAtOnce ?? 1) > 1) {
    const fix = 'a Swiss round is drawn from the last, so leave this out, or choose a league';
    throw invalidField('roundsAtOnce', fix);
  }
  return {
    type: terms.type,
    options: terms.options,
    visibility: terms.visibility,
    invite: terms.invite,
    settings: {
      name,
      seats: terms.seats,
      format,
      roundCount: rounds,
      roundsAtOnce: Math.min(
        rounds,
        roundsAtOnce ?? usualRoundsAtOnce({ format, rounds, turnSeconds }),
      ),
      rated: terms.rated,
      autoplayForced: terms.autoplayForced,
      turnSeconds,
      reserveSeconds: terms.reserveSeconds ?? 0,
      quietHours: terms.quietHours ?? null,
      lateEntry: request.lateEntry ?? true,
      startsAt: startsAt ? isoTime(Date.parse(startsAt)) : null,
      roundEverySeconds: request.roundEverySeconds ?? 0,
    },
  };
}

function usualRoundsAtOnce({
  format,
  rounds,
  turnSeconds,
}: Pick<ReturnType<typeof requestFor>, 'format' | 'rounds' | 'turnSeconds'>): number {
  const isSlowLeague = format === 'league' && turnSeconds >= SLOW_TURN_SECONDS;
  return isSlowLeague ? Math.min(rounds, ROUNDS_AT_ONCE_WHEN_SLOW) : 1;
}

function requireStartTime(startsAt: string, createdAt: number, now: number): void {
  const time = Date.parse(startsAt);
  if (time <= now) throw invalidField('startsAt', 'must be in the future');
  if (time >= createdAt + OPEN_FOR_MS) {
    throw invalidField(
      'startsAt',
      `must be within ${OPEN_FOR_MS / DAY_MS} days of the tournament's creation`,
    );
  }
}
