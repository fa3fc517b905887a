import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../base/words.js';
import type { TournamentSummary } from '../../client/index.js';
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

/** For the home page: the player's unfinished tournaments, and public ones that they could join. */
export function useCurrentTournaments() {
  const { api, me, socket } = useSession();
  const list = async (status: 'open' | 'running', mine: boolean) => {
    if (mine && !me) return [];
    const limit = mine ? OWN_ON_HOME : OPEN_ON_HOME;
    return (await api.get('/v1/tournaments', { query: { status, mine, limit } })).items;
  };
  const { value, loading, reload } = useLoad(
    () => Promise.all([list('open', true), list('running', true), list('open', false)]),
    [usePollCount(POLL_MS)],
  );
  useEffect(() => socket.on('tournament', reload), [socket]);
  const [unstarted = [], running = [], open = []] = value ?? [];
  return {
    own: [...unstarted, ...running],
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
