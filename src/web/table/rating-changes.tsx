import type { Game, Schemas } from '../../client/index.js';
import { useTimeout } from '../ui/hooks.js';
import { useLoad } from '../ui/requests.js';

type Ratings = Schemas['GameRatingChanges'] | undefined;
type Standing = NonNullable<Game['result']>['standings'][number];

const PENDING_RETRY_MS = 2000;
const NO_CHANGE: Partial<Record<string, string>> = {
  unrated: 'This game was not rated.',
  pending: 'The ratings are being worked out…',
  tooFewMoved: 'No rating changed, as fewer than two players made a move.',
};

export function useRatingChanges({ id }: Game): Ratings {
  const { value, reload } = useLoad((api) =>
    api.get('/v1/games/{id}/rating-changes', { path: { id } }),
  );
  useTimeout(() => value?.status === 'pending' && reload(), PENDING_RETRY_MS, [value]);
  return value;
}

export function RatingChange({ ratings, standing }: { ratings: Ratings; standing: Standing }) {
  if (ratings?.status !== 'rated') return null;
  const entry = ratings.changes.find((change) => change.seat === standing.seat);
  if (!entry) return <small class="rating">Not rated{!standing.absent && ': never moved'}</small>;
  return (
    <small class="rating">
      Rating {entry.rating.toFixed(1)} <b>({signed(entry.change)})</b>
    </small>
  );
}

/** Says why no rating changed, or why the changes do not follow the standings. */
export function RatingNote({ ratings }: { ratings: Ratings }) {
  const note = ratings?.changes.some(({ finishedByBot }) => finishedByBot)
    ? 'A seat that a bot finished is rated below the others, and cannot gain.'
    : NO_CHANGE[ratings?.status ?? ''];
  return note ? <p class="rating-note">{note}</p> : null;
}

/** To two decimal places, as an established rating moves by little. */
function signed(change: number): string {
  if (change === 0) return 'no change';
  return `${change < 0 ? '−' : '+'}${Math.abs(change).toFixed(2)}`;
}
