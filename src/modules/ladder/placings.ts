import { z } from 'zod';
import { itemAt } from '../../base/lists.js';
import { CONTROLS, type Control } from '../../match/events.js';
import type { Match } from '../../match/match.js';

/** The defaults are for results that an earlier release queued. */
export const placingList = z
  .array(
    z.object({
      playerId: z.guid(),
      rank: z.int().min(1),
      control: z.enum(CONTROLS).default('player'),
      hasMoved: z.boolean().default(true),
    }),
  )
  .min(2);

export type Placing = z.output<typeof placingList>[number];

const TIERS: Readonly<Record<Control, number>> = { player: 0, standIn: 1, resigned: 2 };

/** Best first, and empty until the game is finished. */
export function placingsOf({ result, occupants }: Match): Placing[] {
  return (result?.standings ?? []).map(({ seat, rank }) => {
    const { playerId, control, hasMoved } = itemAt(occupants, seat);
    return { playerId, rank, control, hasMoved };
  });
}

/** The players who are rated, which takes two who moved, ranked among themselves. */
export function ratedPlacings(placings: readonly Placing[]) {
  const movers = placings.filter(({ hasMoved }) => hasMoved);
  if (movers.length < 2) return [];
  return movers.map((placing) => ({
    playerId: placing.playerId,
    rank: placing.rank,
    ratedRank: 1 + movers.filter((other) => isAhead(other, placing)).length,
    finishedByBot: placing.control !== 'player',
  }));
}

/** A stand-in's score is ignored. For those who resigned, `rank` already says who did so first. */
function isAhead(one: Placing, other: Placing): boolean {
  if (one.control !== other.control) return TIERS[one.control] < TIERS[other.control];
  return one.control !== 'standIn' && one.rank < other.rank;
}
