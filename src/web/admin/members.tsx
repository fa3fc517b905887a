import { isProblem } from '../../client/index.js';
import { TextField } from '../ui/fields.js';
import { useKeptSearch } from '../ui/hooks.js';
import { ListItem } from '../ui/layout.js';
import { Page } from '../ui/page.js';
import { nameOf } from '../words.js';
import { memberLink } from './links.js';
import { lastSeen, Tags } from './member-facts.js';
import { PagedList, usePages } from './paged-list.js';

export function Members() {
  const { typed, setTyped, name } = useKeptSearch();
  const pages = usePages(
    (api, query) =>
      api
        .get('/v1/admin/players', { query: { ...query, name: name || undefined, order: 'match' } })
        .catch(asNobody),
    name,
  );
  return (
    <Page heading="Members" wide>
      <TextField optional label="Search by name" kind="search" value={typed} onChange={setTyped} />
      <PagedList pages={pages} empty="No member's name has that in it.">
        {(member) => (
          <ListItem key={member.player.id} href={memberLink(member.player.id)}>
            <b>
              <bdi>{nameOf(member.player)}</bdi>
            </b>
            <Tags member={member} />
            <small>{lastSeen(member)}</small>
            <small>{member.recoveryKeyCreatedAt ? 'Has a recovery key' : 'No recovery key'}</small>
          </ListItem>
        )}
      </PagedList>
    </Page>
  );
}

/** The server refuses to search for text that cannot be in a name, so show that as no matches. */
function asNobody(error: unknown) {
  if (!isProblem(error, 'invalid_request')) throw error;
  return { items: [], nextCursor: null };
}
