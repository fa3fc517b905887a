import { useState } from 'preact/hooks';

/** The longest page that the server gives. */
export const LONGEST_PAGE = 1000;

/** How many items to ask for, and a button that asks for more if the page that came has a next. */
export function useShowMore(first: number) {
  const [limit, setLimit] = useState(first);
  const showMore = (page?: { nextCursor: string | null }) =>
    page?.nextCursor &&
    limit < LONGEST_PAGE && (
      <button type="button" onClick={() => setLimit(Math.min(LONGEST_PAGE, limit * 4))}>
        Show more
      </button>
    );
  return { limit, showMore };
}
