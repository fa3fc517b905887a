import { schedule, type Series } from '../bots/arena/series.js';
import { GAMES } from '../engine/registry.js';
import type { Rules } from '../engine/rules.js';
import { BOT_LEVELS } from '../match/events.js';
import { requirePlayable } from '../match/lobby.js';
import { parseOptions, specOf } from './flags.js';
import { UserError } from './user-error.js';

export interface Flags {
  readonly type?: string;
  readonly seats?: number;
  readonly options?: string;
  readonly games?: number;
  readonly seed: string;
  readonly workers: number;
  readonly timeout: number;
  readonly export?: string;
  readonly decisions?: string;
  readonly json?: boolean;
}

export const DEFAULT_GAMES = 1000;
export const DEFAULT_GAMES_WITH_EXPERT = 36;
const MOST_BOTS = 12;

/** One series for each game type asked for. */
export function planSeries(names: readonly string[], flags: Flags): Series[] {
  const bots = fieldOf(names).map(specOf);
  const slow = bots.some(({ name }) => name === 'expert');
  return gamesFor(flags).map((rules) => {
    const options = parseOptions(rules, flags.options);
    const resolved = rules.resolveOptions(options);
    const { min, max } = rules.seatRange(resolved);
    const seats = flags.seats ?? Math.min(max, Math.max(min, bots.length));
    requirePlayable(rules, resolved, seats);
    return schedule({
      type: rules.type,
      seats,
      options,
      seed: flags.seed,
      bots,
      games: flags.games ?? (slow ? DEFAULT_GAMES_WITH_EXPERT : DEFAULT_GAMES),
      timeoutSeconds: flags.timeout,
      withExports: flags.export !== undefined,
      withDecisions: flags.decisions !== undefined,
    });
  });
}

function fieldOf(names: readonly string[]): readonly string[] {
  if (names.length > MOST_BOTS) throw new UserError(`Name at most ${MOST_BOTS} bots.`);
  if (names.length === 0) return BOT_LEVELS;
  return names.length === 1 ? [...names, 'steady'] : names;
}

function gamesFor({ type, seats, options }: Flags): readonly Rules[] {
  if (type !== undefined) return GAMES.filter((rules) => rules.type === type);
  if (options !== undefined) throw new UserError('--options belong to one game: add --type.');
  const fitting = GAMES.filter((rules) => {
    const { min, max } = rules.seatRange(rules.resolveOptions({}));
    return seats === undefined || (seats >= min && seats <= max);
  });
  // If no game fits, keep them all: the first one's refusal says how many it seats.
  return fitting.length > 0 ? fitting : GAMES;
}
