import { useContext } from 'preact/hooks';
import type { Summary } from '../../client/index.js';
import { GameList, needsMe } from '../home/game-list.js';
import { useSession } from '../session.js';
import { usePollCount } from '../ui/hooks.js';
import { useLoad } from '../ui/requests.js';
import { useShowMore } from '../ui/show-more.js';
import { WaitingElsewhere } from '../waiting.js';
import { hasLiveTables, mayWatch, nextRoundOf } from './describe.js';
import type { TournamentProps } from './live.js';

/** The socket tells of the viewer's own games only. */
const POLL_MS = 10_000;

/** The viewer's games under way in this tournament. */
export function OwnTables({ tournament }: TournamentProps) {
  const { me } = useSession();
  const games = useContext(WaitingElsewhere).own.games.filter(
    (game) => game.status === 'active' && game.tournament?.id === tournament.id,
  );
  const urgent = games.some((game) => needsMe(game, me?.id));
  return <GameList title="Your games" urgent={urgent} label={roundOf} games={games} />;
}

/** The other games under way. They are not read at each change, as a tournament of bots is always changing. */
export function LiveTables({ tournament }: TournamentProps) {
  const { api, me } = useSession();
  const { limit, showMore } = useShowMore(10);
  const request = { path: { id: tournament.id }, query: { status: 'active', limit } } as const;
  const isWanted = hasLiveTables(tournament) && mayWatch(tournament, me?.id);
  const { value } = useLoad(
    () => (isWanted ? api.get('/v1/tournaments/{id}/games', request) : null),
    [isWanted, nextRoundOf(tournament), limit, usePollCount(POLL_MS)],
  );
  const games = value?.items.filter(({ players }) => !players.some(({ id }) => id === me?.id));
  return (
    <GameList title="Live tables" label={roundOf} games={games ?? []}>
      {showMore(value)}
    </GameList>
  );
}

function roundOf({ tournament }: Pick<Summary, 'tournament'>): string {
  return `Round ${tournament?.round ?? ''}`;
}
