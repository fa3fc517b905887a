import { ListItem } from '../ui/layout.js';
import { Page } from '../ui/page.js';
import { dateAndTime } from '../words.js';
import { sentenceOf } from './log-sentence.js';
import { PagedList, usePages } from './paged-list.js';

export function Log() {
  const pages = usePages((api, query) => api.get('/v1/admin/log', { query }));
  return (
    <Page heading="What admins did" wide>
      <PagedList pages={pages} empty="Nothing yet.">
        {(entry) => (
          <ListItem key={entry.id}>
            <span>{sentenceOf(entry)}</span>
            <small>{dateAndTime(entry.at)}</small>
          </ListItem>
        )}
      </PagedList>
    </Page>
  );
}
