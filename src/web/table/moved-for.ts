import type { Event, Game } from '../../client/index.js';
import type { Words } from '../../engine/words.js';
import type { Recap } from '../kit.js';

/** Opens a recap's notes with the reason, if the server made the viewer's last move in it. */
export function withMovesMadeFor(
  words: Words,
  { you }: Game,
  events: Event[],
  recaps: Recap[],
): Recap[] {
  return recaps.map((recap, index) => {
    const move = events
      .slice(recaps[index - 1]?.seq ?? 0, recap.seq)
      .findLast(({ data }) => 'by' in data && data.seat === you?.seat);
    const reason = move && reasonFor(move, words);
    return reason ? { ...recap, notes: [reason, ...recap.notes] } : recap;
  });
}

function reasonFor(event: Event, words: Words): string | undefined {
  const by = 'by' in event.data ? event.data.by : null;
  if (by === 'timeout') return 'Your time ran out.';
  return by === 'forced' ? words.whyForced?.(event) : undefined;
}
