import type { GameEvent } from '../../engine/game-types.js';
import { isMatchEvent } from '../events.js';

/** A built-in bot counts as its own stand-in, as a move's `by` does not tell them apart. */
export type Chooser = 'player' | 'timeout' | 'standIn';

/**
 * Who is behind what a seat did or got at event `seq`: the maker of its last move. If that move was
 * forced, or has had its outcome already, it is whoever had the seat. Reads only public fields.
 */
export function chooserAt(log: readonly GameEvent[], seq: number, seat: number): Chooser {
  let holder: Chooser | undefined;
  let followsMove = true;
  for (let index = seq - 1; index >= 0 && (followsMove || !holder); index--) {
    const event = log[index];
    if (!event || !('seat' in event.data) || event.data.seat !== seat) continue;
    const by = 'by' in event.data ? event.data.by : null;
    if (isMatchEvent(event)) {
      if (event.type === 'controlChanged')
        holder ??= event.data.control === 'player' ? 'player' : 'standIn';
    } else if (by === 'bot') return 'standIn';
    else if (by === 'timeout' && followsMove) return 'timeout';
    else if (by === 'timeout' || by === 'player') return 'player';
    else if (by === 'forced' || index < seq - 1) followsMove = false;
  }
  return holder ?? 'player';
}
