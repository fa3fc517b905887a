import { itemAt, sum } from '../base/lists.js';
import { toThousandths } from '../base/statistics.js';
import type { GameEvent, Rules } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import { shareOfWin } from '../engine/standings.js';
import { isMatchEvent } from './events.js';
import { matchAt, type History } from './history.js';
import { requireActive, type Match } from './match.js';
import { withPlaces } from './places.js';

// Each seat's chance of winning along a finished game.

export const MOST_TURNING_POINTS = 3;
/** Of the chance of winning, the least that must change hands in a turning point. */
export const LEAST_SWING = 0.1;
/** Added to each contender's estimate, so that they share a win which the bots gave to none of them. */
const SLIM_CHANCE = 1e-6;

export interface ChancePoint {
  /** It stands after this event. */
  readonly seq: number;
  readonly bySeat: readonly number[];
}

/** A round that moved the chances, and the seat whose chance it moved most. */
export interface TurningPoint {
  /** Of the event that opens the round. */
  readonly seq: number;
  readonly stage: string;
  readonly seat: Seat;
  readonly before: number;
  readonly after: number;
}

/** All that the bots are told: the game after event `seq`, with nothing hidden and no players. */
export interface RoundStart {
  readonly type: string;
  readonly seq: number;
  readonly seats: number;
  readonly options: object;
  readonly state: object;
  readonly events: readonly GameEvent[];
}

type Finished = History & { readonly match: Match };

export function opensRound(rules: Rules, options: object, event: GameEvent): boolean {
  const reader = { options, who: String, chooser: String, typed: String };
  return rules.words.event(event, reader)?.opens === true;
}

export function roundStart({ events }: History, past: Match): RoundStart {
  return {
    type: past.rules.type,
    seq: past.seq,
    seats: past.occupants.length,
    options: past.terms.options,
    state: requireActive(past, 'it has no round'),
    events: events
      .slice(0, past.seq)
      .flatMap((event) => (isMatchEvent(event) ? [] : { type: event.type, data: event.data })),
  };
}

/**
 * The bots estimate who will score best, but places also depend on who plays the game out. So a
 * seat that is left to a bot has no chance, unless its player is to come back or the others to go.
 */
export function pointAt({ match }: Finished, past: Match, byScore: readonly number[]): ChancePoint {
  const winnersIf = (rankOf: (seat: Seat) => number) =>
    [past, match].map((moment) => {
      const standings = match.result?.standings.map((one) => ({ ...one, rank: rankOf(one.seat) }));
      return withPlaces({ winners: [], standings: standings ?? [] }, moment).winners;
    });
  const contenders = winnersIf(() => 1).flat();
  // Stand-ins rank level, so with nobody else left the score does not matter.
  const isLevel = winnersIf((seat) => seat).every(({ length }) => length > 1);
  const weights = byScore.map((chance, seat) =>
    contenders.includes(seat) ? (isLevel ? 1 : chance + SLIM_CHANCE) : 0,
  );
  const total = sum(weights) || 1;
  return { seq: past.seq, bySeat: weights.map((weight) => toThousandths(weight / total)) };
}

export function resultPoint({ seq, occupants, result }: Match): ChancePoint {
  return {
    seq,
    bySeat: occupants.map((_, seat) => (result ? toThousandths(shareOfWin(result, seat)) : 0)),
  };
}

/** In the order of play. */
export function turningPointsOf(game: Finished, points: readonly ChancePoint[]): TurningPoint[] {
  return points
    .slice(1)
    .map((end, index) => {
      const start = itemAt(points, index);
      const changes = end.bySeat.map((chance, seat) =>
        toThousandths(chance - itemAt(start.bySeat, seat)),
      );
      return { start, end, changes, swing: toThousandths(sum(changes.map(Math.abs)) / 2) };
    })
    .filter(({ swing }) => swing >= LEAST_SWING)
    .sort((one, other) => other.swing - one.swing)
    .slice(0, MOST_TURNING_POINTS)
    .sort((one, other) => one.start.seq - other.start.seq)
    .map(({ start, end, changes }) => {
      const [rise, fall] = [Math.max(...changes), Math.min(...changes)];
      const seat = changes.indexOf(rise >= -fall ? rise : fall);
      const seq = start.seq + 1;
      return {
        seq,
        stage: start === points[0] ? 'The deal' : stageAfter(game, seq),
        seat,
        before: itemAt(start.bySeat, seat),
        after: itemAt(end.bySeat, seat),
      };
    });
}

function stageAfter(game: Finished, seq: number): string {
  const { rules } = game.match;
  return rules.words.stage(rules.view(requireActive(matchAt(game, seq), 'it has no round'), null));
}
