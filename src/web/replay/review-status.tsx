import { explain } from '../ui/explain.js';
import { Alert } from '../ui/layout.js';
import type { Reviewing } from './use-review.js';

/** In the place of a review that is not ready. */
export function ReviewStatus({ reviewing: { review, error, retry } }: { reviewing: Reviewing }) {
  return error === undefined ? (
    <label class="hint reviewing">
      The expert bot is going through the game…
      <progress value={review?.progress ?? 0} />
    </label>
  ) : (
    <>
      <Alert>The review could not be loaded. {explain(error)}</Alert>
      <button type="button" onClick={retry}>
        Ask again
      </button>
    </>
  );
}
