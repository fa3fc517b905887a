// For Sale as the rivals host it: Outcry's own rules, with no log, clock or account.
import { updateAt } from '../../src/base/lists.js';
import type { Action, State } from '../../src/engine/for-sale/types.js';
import { forSale, playMove, seededChance, startGame } from '../../src/engine/index.js';
import { perSeat } from '../../src/engine/seats.js';

export interface RivalGame {
  readonly seed: string;
  readonly state: State;
  /** Per seat. The rivals send no ack, so a mover knows its answer by this. */
  readonly movesMade: readonly number[];
}

export type Shown = ReturnType<typeof shownTo>;

export function newGame(seed: string, seats: number): RivalGame {
  const { state } = startGame(forSale, forSale.resolveOptions({}), seats, chanceOf(seed, seats));
  return { seed, state, movesMade: perSeat(seats, () => 0) };
}

/** Null for an illegal move. */
export function afterMove(game: RivalGame, seat: number, action: Action): RivalGame | null {
  const { seed, state, movesMade } = game;
  const move = { seat, action, by: 'player' } as const;
  const played = playMove(forSale, state, move, chanceOf(seed, state.seats));
  if ('illegal' in played) return null;
  return { seed, state: played.state, movesMade: updateAt(movesMade, seat, (made) => made + 1) };
}

export function shownTo({ state, movesMade }: RivalGame, seat: number | null) {
  const legal = seat === null ? [] : forSale.legal(state, seat);
  return { view: forSale.view(state, seat), legal, movesMade };
}

function chanceOf(seed: string, seats: number) {
  return seededChance(
    seed,
    perSeat(seats, () => null),
  );
}
