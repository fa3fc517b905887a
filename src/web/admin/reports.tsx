import { useState } from 'preact/hooks';
import type { Player, Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { Button, Confirm } from '../ui/controls.js';
import { useRefocus } from '../ui/focus.js';
import { Page } from '../ui/page.js';
import { toast } from '../ui/toasts.js';
import { dateAndTime, nameOf } from '../words.js';
import { memberLink } from './links.js';
import { PagedList, usePages } from './paged-list.js';

type Report = Schemas['Report'];

export function Reports() {
  const { api } = useSession();
  const pages = usePages((_, query) => api.get('/v1/admin/reports', { query }));
  // Deleting a message removes its reports from the list, so keep a link to its author.
  const [author, setAuthor] = useState<Player>();
  useRefocus(pages.items?.length);

  async function deleteMessage({ gameId: id, message: { number, player } }: Report) {
    await api
      .delete('/v1/admin/games/{id}/chat/{number}', { path: { id, number } })
      .finally(pages.reload);
    setAuthor(player);
    scrollTo(0, 0);
  }
  async function dismiss({ id }: Report) {
    await api.delete('/v1/admin/reports/{id}', { path: { id } }).finally(pages.reload);
    setAuthor(undefined);
    toast('Dismissed. The message stays.');
  }
  return (
    <Page heading="Reports" wide>
      <p class="hint">Chat messages that players reported, oldest first. You see no other chat.</p>
      {author && (
        <p class="callout" role="status">
          The message is deleted. <AuthorLink author={author} />
        </p>
      )}
      <PagedList pages={pages} empty="There are no open reports.">
        {(report) => (
          <li key={report.id} class="stack reported">
            <Facts report={report} />
            <div class="row">
              <Confirm
                warning="The message will be deleted for everyone, for good, and its reports closed."
                task={() => deleteMessage(report)}
              >
                Delete message
              </Confirm>
              <Button task={() => dismiss(report)}>Dismiss</Button>
            </div>
            <AuthorLink author={report.message.player} />
          </li>
        )}
      </PagedList>
    </Page>
  );
}

function Facts({ report: { message, reporter, reason, at } }: { report: Report }) {
  return (
    <>
      <p>
        <b>
          <bdi>{nameOf(message.player)}</bdi>
        </b>{' '}
        wrote <small>{dateAndTime(message.at)}</small>
      </p>
      <blockquote dir="auto">{message.text}</blockquote>
      <p>
        Reported by <bdi>{nameOf(reporter)}</bdi> <small>{dateAndTime(at)}</small>
      </p>
      {reason ? <blockquote dir="auto">{reason}</blockquote> : <p class="hint">No reason given.</p>}
    </>
  );
}

function AuthorLink({ author }: { author: Player }) {
  const { me } = useSession();
  if (author.deleted || author.id === me?.id) return null;
  return (
    <a href={memberLink(author.id)}>
      Silence or suspend <bdi>{nameOf(author)}</bdi>
    </a>
  );
}
