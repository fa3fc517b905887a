import { counted } from '../../base/words.js';
import type { Schemas, TournamentSummary } from '../../client/index.js';
import { kitOf } from '../registry.js';
import { tournamentLink } from '../routes.js';
import { useSession } from '../session.js';
import { cancelWarning, isUnfinished, kindOf, stageOf } from '../tournaments/describe.js';
import { HandOver } from '../tournaments/hand-over.js';
import { Confirm } from '../ui/controls.js';
import { Page } from '../ui/page.js';
import { nameInText } from '../words.js';
import { EditTournamentText } from './edit-text.js';
import { PagedList, usePages } from './paged-list.js';

export function AllTournaments() {
  const pages = usePages((api, query) => api.get('/v1/admin/tournaments', { query }));
  return (
    <Page heading="All tournaments" wide>
      <PagedList pages={pages} empty="No tournaments yet.">
        {(tournament) => <Row key={tournament.id} tournament={tournament} reload={pages.reload} />}
      </PagedList>
    </Page>
  );
}

function Row({ tournament, reload }: { tournament: TournamentSummary; reload: () => void }) {
  const { api } = useSession();
  const { id, name, type, status, visibility, organiser, playerCount } = tournament;
  const path = { id };
  const save = (body: Schemas['AdminTournamentChanges']) =>
    api.patch('/v1/admin/tournaments/{id}', { path, body }).then(reload);
  const title = (
    <b>
      <bdi>{name}</bdi>
    </b>
  );
  return (
    <li class="stack reported">
      <p>
        {visibility === 'public' ? <a href={tournamentLink(id)}>{title}</a> : title}
        <small>
          {kindOf(tournament)}, {counted(playerCount, 'player')}. Organised by{' '}
          {nameInText(organiser)}.
        </small>
        <small>
          {stageOf({ ...tournament, you: null })}
          {visibility === 'private' && ' · Private'}
        </small>
      </p>
      <div class="row">
        <EditTournamentText
          id={id}
          opener="Rename"
          initial={{ name, clearCardNames: false }}
          hasCardNames={kitOf(type)?.words.typedNames !== undefined}
          onDone={reload}
        />
        <HandOver tournament={tournament} save={save} />
        {isUnfinished(tournament) && (
          <Confirm
            warning={cancelWarning(status)}
            task={() => api.post('/v1/admin/tournaments/{id}/cancel', { path }).finally(reload)}
          >
            Cancel it
          </Confirm>
        )}
      </div>
    </li>
  );
}
