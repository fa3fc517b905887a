import type { Event, Game } from '../../client/index.js';
import type { Recap } from '../kit.js';

/** Opens a recap's notes with the reason, if the server made the viewer's last move in it. */
export function withMovesMadeFor({ you }: Game, events: Event[], recaps: Recap[]): Recap[] {
  return recaps.map((recap, index) => {
    const move = events
      .slice(recaps[index - 1]?.seq ?? 0, recap.seq)
      .findLast(({ data }) => 'by' in data && data.seat === you?.seat);
    const reason = move && reasonFor(move);
    return reason ? { ...recap, notes: [reason, ...recap.notes] } : recap;
  });
}

function reasonFor({ type, data }: Event): string | null {
  const by = 'by' in data ? data.by : null;
  if (by === 'timeout') return 'Your time ran out.';
  if (by !== 'forced') return null;
  return type === 'propertySelected'
    ? 'It was your last property.'
    : 'You could not afford to bid.';
}
