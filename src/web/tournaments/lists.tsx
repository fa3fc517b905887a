import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../base/words.js';
import type { TournamentSummary } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { tournamentLink } from '../routes.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import { usePollCount } from '../ui/hooks.js';
import { Loading, Panel } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { useShowMore } from '../ui/show-more.js';
import { isInvitedTo, kindOf, stageOf } from './describe.js';

/** The socket announces invitations, starts and ends, so this is only for what it misses. */
const POLL_MS = 60_000;
const OWN_ON_HOME = 100;
const OPEN_ON_HOME = 5;
const FINISHED_ON_HOME = 5;
const FINISHED_STAY_MS = 14 * 24 * 3600_000;

interface ListProps {
  title: string;
  tournaments: readonly TournamentSummary[];
  children?: ComponentChildren;
}

export function TournamentList({ title, tournaments, children }: ListProps) {
  if (tournaments.length === 0 && !children) return null;
  return (
    <Panel title={title} urgent={tournaments.some(isInvitedTo)}>
      {tournaments.length > 0 && (
        <ul class="list">
          {tournaments.map((tournament) => (
            <li key={tournament.id}>
              <a class="entry" href={tournamentLink(tournament.id)}>
                <div>
                  <b>
                    <bdi>{tournament.name}</bdi>
                  </b>
                  <small>{kindOf(tournament)}</small>
                </div>
                <div class="standing">
                  <span class="name">{stageOf(tournament)}</span>
                  <small>{counted(tournament.playerCount, 'player')}</small>
                </div>
              </a>
            </li>
          ))}
        </ul>
      )}
      {children}
    </Panel>
  );
}

/** For the home page: the player's unfinished and lately finished tournaments, and public ones that they could join. */
export function useCurrentTournaments() {
  const { api, me, socket } = useSession();
  const list = async (status: 'open' | 'running' | 'finished', mine: boolean, limit: number) => {
    if (mine && !me) return [];
    const endedAfter =
      status === 'finished' ? new Date(serverNow() - FINISHED_STAY_MS).toISOString() : undefined;
    return (await api.get('/v1/tournaments', { query: { status, mine, limit, endedAfter } })).items;
  };
  const { value, loading, reload } = useLoad(
    () =>
      Promise.all([
        list('open', true, OWN_ON_HOME),
        list('running', true, OWN_ON_HOME),
        list('finished', true, FINISHED_ON_HOME),
        list('open', false, OPEN_ON_HOME),
      ]),
    [usePollCount(POLL_MS)],
  );
  useEffect(() => socket.on('tournament', reload), [socket]);
  const [unstarted = [], running = [], finished = [], open = []] = value ?? [];
  return {
    own: [...unstarted, ...running, ...finished],
    joinable: open.filter(({ id }) => !unstarted.some((own) => own.id === id)),
    loading,
  };
}

export function JoinableTournaments({ tournaments }: Pick<ListProps, 'tournaments'>) {
  return (
    <TournamentList title="Tournaments" tournaments={tournaments}>
      <div class="row">
        <a class="button" href={tournamentLink('new')}>
          Organise one
        </a>
        <a class="button quiet" href="#/tournaments">
          See them all
        </a>
      </div>
    </TournamentList>
  );
}

export function AllTournaments() {
  const { me } = useSession();
  useTitle('Tournaments');
  return (
    <div class="stack">
      <div class="entry wrapping">
        <div>
          <h1>Tournaments</h1>
        </div>
        <a class="button primary" href={tournamentLink('new')}>
          Organise one
        </a>
      </div>
      <div class="pair">
        {me && <PagedTournaments mine title="Yours" />}
        <PagedTournaments title="Public" />
      </div>
    </div>
  );
}

function PagedTournaments({ title, mine = false }: { title: string; mine?: boolean }) {
  const { limit, showMore } = useShowMore(20);
  const { value, error } = useLoad(
    (api) => api.get('/v1/tournaments', { query: { mine, limit } }),
    [limit, usePollCount(POLL_MS)],
  );
  return (
    <TournamentList title={title} tournaments={value?.items ?? []}>
      {!value && <Loading error={error} />}
      {value?.items.length === 0 && <p class="hint">None yet.</p>}
      {showMore(value)}
    </TournamentList>
  );
}
