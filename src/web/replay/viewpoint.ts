import { ownControl, type Dealt } from '../kit.js';
import { historyOf } from '../table/history.js';
import { recapsOf } from '../table/recaps.js';
import type { Recording } from './recording.js';

export type Viewpoint = ReturnType<typeof viewpointOf>;

/** What one seat saw. It is called "you" only if it is the viewer's own, and only while they play it. */
export function viewpointOf(recording: Recording, seat: number | null, ownSeat?: number) {
  const { kit } = recording;
  const events = recording.eventsSeenBy(seat);
  const own = recording.gameSeenBy(seat);

  function gameAt(seq?: number): Dealt {
    const game = recording.gameSeenBy(seat, seq);
    const isViewer = seat === ownSeat && ownControl(game) === 'player';
    return { ...game, seenBy: game.you, you: isViewer ? game.you : null };
  }

  /** Each entry is worded for whoever had the seat just before it. */
  function worded<Entry extends { seq: number }>(
    entriesOf: (...given: Parameters<typeof recapsOf>) => Entry[],
  ) {
    const named = entriesOf(kit, { ...own, you: null }, events);
    if (seat !== ownSeat) return named;
    return entriesOf(kit, own, events).map((entry, index) =>
      recording.controlAt(seat, entry.seq - 1) === 'player' ? entry : (named[index] ?? entry),
    );
  }

  return { kit, seat, events, gameAt, lines: worded(historyOf), recaps: worded(recapsOf) };
}
