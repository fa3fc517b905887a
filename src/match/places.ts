import { itemAt } from '../base/lists.js';
import type { Seat } from '../engine/seats.js';
import { rankScores, type Result, type Standing } from '../engine/standings.js';
import { CONTROLS, type Control, type PlacedResult } from './events.js';
import type { Match, Occupant } from './match.js';

// The one rule for a player's place. It is applied when a game ends, and stored in its result.

/**
 * Turns the rules' ranking into places: those who played the game out, by score; those whom a
 * stand-in finished for, level; then those who resigned, the first to do so lowest. The absent all
 * take the very last place, so that none is first even at an empty table. `endedBy` ended the game
 * early, and wins.
 */
export function withPlaces(
  scored: Result,
  { terms, occupants, resigned }: Pick<Match, 'terms' | 'occupants' | 'resigned'>,
  endedBy?: Seat,
): PlacedResult {
  const byResigning = (a: Standing, b: Standing) => lasted(resigned, b) - lasted(resigned, a);
  const byEnding = (a: Standing, b: Standing) =>
    Number(b.seat === endedBy) - Number(a.seat === endedBy);
  if (terms.versions.format === 1) {
    // Such a game must replay as it was decided: only resigning counted against a player.
    return rankScores(
      scored.standings,
      (a, b) => byEnding(a, b) || byResigning(a, b) || a.rank - b.rank,
    );
  }

  const occupantOf = ({ seat }: Standing) => itemAt(occupants, seat);
  const absent = scored.standings.filter(
    (one) => one.seat !== endedBy && isAbsent(occupantOf(one)),
  );
  const present = scored.standings
    .filter((one) => !absent.includes(one))
    .map((one) => ({ ...one, control: occupantOf(one).control }));
  const { winners, standings } = rankScores(
    present,
    (a, b) => byEnding(a, b) || byResigning(a, b) || comparePlaces(a, b),
  );
  return {
    winners,
    standings: [
      ...standings.map((one) => ({ ...one, absent: false })),
      ...absent
        .sort((a, b) => a.seat - b.seat)
        .map((one) => ({ ...one, rank: occupants.length, absent: true })),
    ],
  };
}

/** Sorts the better place first, of two players who moved. A stand-in's score is ignored. */
export function comparePlaces(
  a: { readonly control: Control; readonly rank: number },
  b: { readonly control: Control; readonly rank: number },
): number {
  return tierOf(a) - tierOf(b) || (a.control === 'standIn' ? 0 : a.rank - b.rank);
}

export interface Place {
  readonly rank: number;
  readonly absent: boolean;
}

/** By seat, from a Match or its Listing. Undefined unless the game is finished. */
export function placesOf(game: {
  readonly result: PlacedResult | null;
  readonly occupants: readonly { readonly control: Control }[];
}): Place[] | undefined {
  const seats = game.result?.standings
    .toSorted((a, b) => a.seat - b.seat)
    .map((standing) => ({ ...standing, tier: tierOf(itemAt(game.occupants, standing.seat)) }));
  return seats?.map(({ rank, absent, tier }) => {
    if (absent !== undefined) return { rank, absent };
    // Format 1 left a stand-in where its score put it, and tournaments moved it down.
    const ahead = seats.filter((other) => (other.tier - tier || other.rank - rank) < 0);
    return { rank: 1 + ahead.length, absent: false };
  });
}

/** Not someone who was still in their seat, and whose first decision never came. */
function isAbsent({ level, hasMoved, wasMovedFor, control }: Occupant): boolean {
  return level === null && !hasMoved && (wasMovedFor || control !== 'player');
}

function tierOf({ control }: { readonly control: Control }): number {
  return CONTROLS.indexOf(control);
}

function lasted(resigned: readonly Seat[], { seat }: Standing): number {
  return resigned.includes(seat) ? resigned.indexOf(seat) : resigned.length;
}
