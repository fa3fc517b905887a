import { useState } from 'preact/hooks';
import type { Player, Schemas } from '../../client/index.js';
import { Quoted } from '../reports/quoted.js';
import { useSession } from '../session.js';
import { Button, Confirm } from '../ui/controls.js';
import { useRefocus } from '../ui/focus.js';
import { Page } from '../ui/page.js';
import { toast } from '../ui/toasts.js';
import { dateAndTime, nameOf } from '../words.js';
import { EditGameText, EditText, EditTournamentText } from './edit-text.js';
import { memberLink } from './links.js';
import { PagedList, usePages } from './paged-list.js';

type Report = Schemas['Report'];

const DEEDS: Partial<Record<string, string>> = {
  game: 'typed, in a game',
  tournament: 'typed, in a tournament',
  player: 'took the name',
};

export function Reports() {
  const { api, reloadAccount } = useSession();
  const pages = usePages((_, query) => api.get('/v1/admin/reports', { query }));
  // Removing a text takes its reports off the list, so keep a link to its author.
  const [removed, setRemoved] = useState<Report>();
  useRefocus(pages.items?.length);

  function reload() {
    pages.reload();
    // The count of open reports is read with the account.
    reloadAccount();
  }
  function onRemoved(report: Report) {
    reload();
    setRemoved(report);
    scrollTo(0, 0);
  }
  async function dismiss({ id }: Report) {
    await api.delete('/v1/admin/reports/{id}', { path: { id } }).finally(reload);
    setRemoved(undefined);
    toast('Dismissed. The text stays.');
  }
  return (
    <Page heading="Reports" wide>
      <p class="hint">
        What players reported, as it then was, oldest first. You see no other chat.
      </p>
      {removed && (
        <p class="callout" role="status">
          {removed.message ? 'The message is deleted.' : 'Saved.'}{' '}
          <AuthorLink author={removed.author} />
        </p>
      )}
      <PagedList pages={pages} empty="There are no open reports.">
        {(report) => (
          <li key={report.id} class="stack reported">
            <Facts report={report} />
            <div class="row">
              <Remove report={report} onDone={() => onRemoved(report)} />
              <Button task={() => dismiss(report)}>Dismiss</Button>
            </div>
            <AuthorLink author={report.author} />
          </li>
        )}
      </PagedList>
    </Page>
  );
}

function Remove({ report, onDone }: { report: Report; onDone: () => void }) {
  const { api } = useSession();
  const { type, gameId, tournamentId, message, author, text, cardNames } = report;
  if (gameId && message) {
    const path = { id: gameId, number: message.number };
    return (
      <Confirm
        warning="The message will be deleted for everyone, for good, and its reports closed."
        task={() => api.delete('/v1/admin/games/{id}/chat/{number}', { path }).then(onDone)}
      >
        Delete message
      </Confirm>
    );
  }
  const hasCardNames = cardNames.length > 0;
  const props = { initial: { name: '', clearCardNames: hasCardNames }, hasCardNames, onDone };
  if (gameId) return <EditGameText {...props} id={gameId} opener="Remove the text" />;
  if (tournamentId)
    return (
      <EditTournamentText
        {...props}
        id={tournamentId}
        opener={text === null ? 'Remove the text' : 'Rename'}
      />
    );
  if (type !== 'player') return null;
  return (
    <EditText
      {...props}
      opener="Rename"
      heading="Rename this member"
      label="New name"
      save={({ name }) =>
        api.patch('/v1/admin/players/{id}', { path: { id: author.id }, body: { name } })
      }
    />
  );
}

function Facts({ report }: { report: Report }) {
  const { type, author, message, reporter, reason, at } = report;
  return (
    <>
      <p>
        <b>
          <bdi>{nameOf(author)}</bdi>
        </b>{' '}
        {DEEDS[type] ?? 'wrote'} {message && <small>{dateAndTime(message.at)}</small>}
      </p>
      <Quoted {...report} />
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
