import { itemAt } from '../../src/base/lists.js';
import type { Action } from '../../src/engine/rules.js';
import type { ReadyGame } from './measure.js';
import type { Shown } from './rival-game.js';
import type { ScriptedMove } from './scripts.js';

/** One seat's connection to a rival. */
export interface RivalSeat {
  /** Calls `see` with what the seat was last sent, and then with each new view. */
  watch(see: (shown: Shown) => void): void;
  send(action: Action): void;
  close(): void;
}

export function rivalGame(seats: readonly RivalSeat[], moves: readonly ScriptedMove[]): ReadyGame {
  return {
    play: (answered) =>
      Promise.all(seats.map((line, seat) => playSeat(line, seat, moves, answered))),
    close() {
      for (const seat of seats) seat.close();
    },
  };
}

function playSeat(
  line: RivalSeat,
  seat: number,
  script: readonly ScriptedMove[],
  answered: (ms: number) => void,
): Promise<void> {
  const moves = script.filter((move) => move.seat === seat);
  let made = 0;
  let sentAt: number | null = null;
  return new Promise((resolve) => {
    line.watch(({ movesMade, legal }) => {
      if (sentAt !== null && movesMade[seat] === made + 1) {
        answered(performance.now() - sentAt);
        sentAt = null;
        if (++made === moves.length) resolve();
      }
      if (sentAt !== null || legal.length === 0) return;
      sentAt = performance.now();
      line.send(itemAt(moves, made).action);
    });
  });
}
