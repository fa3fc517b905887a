import { useEffect } from 'preact/hooks';
import type { Review } from '../../client/index.js';
import { useSession } from '../session.js';
import { useLoad } from '../ui/requests.js';

/** Short, so that the progress bar moves. */
const WAIT_SECONDS = 2;

export interface Reviewing {
  readonly review: Review | undefined;
  readonly error: unknown;
  readonly retry: () => void;
}

/** Asks for a game's review, and again for as long as it is pending. */
export function useReview(id: string): Reviewing {
  const { api } = useSession();
  const load = () =>
    api.get('/v1/games/{id}/review', { path: { id }, query: { wait: WAIT_SECONDS }, retries: 2 });
  const { value: review, error, reload } = useLoad(load, [id]);
  useEffect(() => {
    if (review?.status === 'pending') reload();
  }, [review]);
  return { review, error: review?.status === 'ready' ? undefined : error, retry: reload };
}
