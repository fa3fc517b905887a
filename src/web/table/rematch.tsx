import { newKey, type Game } from '../../client/index.js';
import { isInvited, offerOf } from '../invitations.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { usePollCount } from '../ui/hooks.js';
import { useLoad } from '../ui/requests.js';

export function Rematch({ game: { id, rated } }: { game: Game }) {
  const { api, me } = useSession();
  const { value, reload } = useLoad(
    () => api.get('/v1/games', { query: { mine: true, limit: 30 } }),
    [usePollCount(4000)],
  );
  const latest = value?.items.find(({ rematchOf }) => rematchOf === id);
  const rematch = latest?.status === 'cancelled' ? undefined : latest;
  if (rematch?.players.some((player) => player.id === me?.id)) {
    return (
      <a class="button primary" href={gameLink(rematch.id)}>
        Go to the rematch
      </a>
    );
  }
  if (rematch && rematch.status !== 'lobby') return null;

  async function ask() {
    const body = { entropy: newKey(), rated };
    const next = await api.post('/v1/games/{id}/rematch', { path: { id }, body });
    go(gameLink(next.id));
  }
  if (!rematch || !isInvited(rematch, me?.id)) {
    return (
      <>
        {latest?.status === 'cancelled' && <p class="hint wide">The rematch was cancelled.</p>}
        <Button primary task={ask}>
          {rated ? 'Rated rematch' : 'Rematch'}
        </Button>
      </>
    );
  }
  const decline = () => api.post('/v1/games/{id}/decline', { path: { id: rematch.id } });
  return (
    <>
      <p class="wide">
        {offerOf(rematch)}. {rematch.rated && 'It is rated.'}
      </p>
      <Button primary task={ask}>
        Join the rematch
      </Button>
      <Button task={() => decline().then(reload)}>Decline</Button>
    </>
  );
}
