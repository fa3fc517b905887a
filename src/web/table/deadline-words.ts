import { sum } from '../../base/lists.js';
import { capitalised } from '../../base/words.js';
import type { Game } from '../../client/index.js';
import { clockTime, HOUR_MS, timeSpan } from '../local-time.js';
import { timeLeft } from '../words.js';

/** A game whose clock is running. */
export type Timed = Game & {
  [Field in 'deadline' | 'turnClock' | 'turnEndsAt' | 'turnSeconds']: NonNullable<Game[Field]>;
};

export function isTimed(game: Game): game is Timed {
  return game.turnClock !== null;
}

/** What makes up the time from being asked to the deadline, in seconds. */
export function deadlineParts(game: Timed): [name: string, seconds: number][] {
  const { startedAt, secondsPaused, secondsGivenBack } = game.turnClock;
  const known = [game.turnSeconds, bankOf(game), secondsPaused, secondsGivenBack];
  const rest = (Date.parse(game.deadline) - Date.parse(startedAt)) / 1000 - sum(known);
  const parts: [string, number][] = [
    ['turn', game.turnSeconds],
    ['bank', bankOf(game)],
    // A pause is rounded to a second, which must not pass for quiet hours.
    ['quiet hours', Math.trunc(rest)],
    ['pause', secondsPaused],
    ['outage', secondsGivenBack],
  ];
  return parts.filter(([, seconds]) => seconds > 0);
}

/** One short line to go under the countdown. Null if that says it all. */
export function deadlineLine(game: Timed, now: number): string | null {
  const { deadline, you, waitingOn } = game;
  const left = Date.parse(deadline) - now;
  if (you?.prompt && waitingOn.length > 1 && left <= 0) {
    return 'Time is up, but you can choose until the others have';
  }
  const bank = bankOf(game);
  const untilBank = Date.parse(game.turnEndsAt) - now;
  const names = deadlineParts(game).map(([name]) => name);
  const isSlow = game.turnSeconds * 1000 >= HOUR_MS || left > HOUR_MS;
  const by = isSlow ? `by ${clockTime(deadline, now)}` : '';
  let why = names.length > 1 ? names.join(' + ') : '';
  if (bank > 0 && untilBank <= 0) {
    why = `using ${you?.prompt ? 'your' : 'their'} time bank`;
  } else if (!isSlow && you?.prompt && why === 'turn + bank') {
    why = `your time bank of ${timeSpan(bank)} starts in ${timeLeft(untilBank)}`;
  } else if (!why && you?.prompt && game.reserves) {
    why = 'no time bank for this move';
  }
  return capitalised([by, why].filter(Boolean).join(' · ')) || null;
}

/** The bank of whoever has the deadline that is shown. */
export function bankOf({ reserves, deadline }: Game): number {
  return reserves?.find((one) => one.deadline === deadline)?.seconds ?? 0;
}
