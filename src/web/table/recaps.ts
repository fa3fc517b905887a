import type { Event, Game } from '../../client/index.js';
import type { Words } from '../../engine/words.js';
import type { Kit, Recap } from '../kit.js';

/** The kit's recaps. Where the server made the viewer's last move, the first note says why. */
export function recapsOf(kit: Kit, game: Game, events: Event[]): Recap[] {
  const recaps = kit.recaps?.(game, events) ?? [];
  return recaps.map((recap, index) => {
    const move = events
      .slice(recaps[index - 1]?.seq ?? 0, recap.seq)
      .findLast(({ data }) => 'by' in data && data.seat === game.you?.seat);
    const reason = move && reasonFor(move, kit.words);
    return reason ? { ...recap, notes: [reason, ...recap.notes] } : recap;
  });
}

function reasonFor(event: Event, words: Words): string | undefined {
  const by = 'by' in event.data ? event.data.by : null;
  if (by === 'timeout') return 'Your time ran out.';
  return by === 'forced' ? words.whyForced?.(event) : undefined;
}
