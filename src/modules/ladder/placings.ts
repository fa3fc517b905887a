import { z } from 'zod';
import { itemAt } from '../../base/lists.js';
import { CONTROLS } from '../../match/events.js';
import type { Match } from '../../match/match.js';
import { comparePlaces } from '../../match/places.js';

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
    ratedRank: 1 + movers.filter((other) => comparePlaces(other, placing) < 0).length,
    finishedByBot: placing.control !== 'player',
  }));
}
