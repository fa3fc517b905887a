import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcry } from '../../client/index.js';
import { Loading } from '../ui/layout.js';
import { useAdminLoad } from './loading.js';

const PAGE_SIZE = 25;

type FetchPage<Item> = (
  api: Outcry,
  query: { limit: number; cursor?: string },
) => Promise<{ items: Item[]; nextCursor: string | null }>;

/** A reload reads every shown page again, so none goes stale. A new `filter` starts at one page. */
export function usePages<Item>(fetchPage: FetchPage<Item>, filter = '') {
  const [wanted, setWanted] = useState({ filter, pages: 1 });
  const pages = wanted.filter === filter ? wanted.pages : 1;
  const { value, error, reload } = useAdminLoad(
    async (api) => {
      const items: Item[] = [];
      let cursor: string | undefined;
      for (let read = 0; read < pages; read++) {
        const page = await fetchPage(api, { limit: PAGE_SIZE, cursor });
        items.push(...page.items);
        cursor = page.nextCursor ?? undefined;
        if (cursor === undefined) break;
      }
      return { items, hasMore: cursor !== undefined };
    },
    [filter, pages],
  );
  return { ...value, error, reload, showMore: () => setWanted({ filter, pages: pages + 1 }) };
}

interface Props<Item> {
  pages: ReturnType<typeof usePages<Item>>;
  /** What to say when there are no items. */
  empty: string;
  /** Gives an `li`. */
  children: (item: Item) => ComponentChildren;
}

export function PagedList<Item>({ pages, empty, children }: Props<Item>) {
  const { items, hasMore, error, showMore } = pages;
  return (
    <>
      {items?.length === 0 && (
        <p class="hint" role="status">
          {empty}
        </p>
      )}
      {items && items.length > 0 && <ul class="list">{items.map(children)}</ul>}
      {(!items || error !== undefined) && <Loading error={error} />}
      {hasMore && (
        <button type="button" onClick={showMore}>
          Show more
        </button>
      )}
    </>
  );
}
