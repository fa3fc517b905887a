import { useEffect } from 'preact/hooks';
import type { Outcry } from '../../client/index.js';
import { useLoad } from '../ui/requests.js';

/** Short, so that the progress bar moves. */
const WAIT_SECONDS = 2;

export type Reviewing = ReturnType<typeof useReview>;

/** Asks for a game's review, and again for as long as it is pending. */
export function useReview(id: string, isWanted = true) {
  const load = (api: Outcry) =>
    isWanted
      ? api.get('/v1/games/{id}/review', {
          path: { id },
          query: { wait: WAIT_SECONDS },
          retries: 2,
        })
      : null;
  const { value: review, error, reload } = useLoad(load, [id, isWanted]);
  useEffect(() => {
    if (review?.status === 'pending') reload();
  }, [review]);
  return { review, error: review?.status === 'ready' ? undefined : error, retry: reload };
}
