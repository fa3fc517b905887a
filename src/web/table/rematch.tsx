import { useContext, useEffect } from 'preact/hooks';
import { newKey, type Game, type Summary } from '../../client/index.js';
import { declinersOf, isInvited, isPartOf, offerOf } from '../invitations.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { useLoad } from '../ui/requests.js';
import { WaitingElsewhere } from '../waiting.js';
import { namesInText } from '../words.js';

export function Rematch({ game: { id, rated } }: { game: Game }) {
  const { api, me, socket } = useSession();
  const { own } = useContext(WaitingElsewhere);
  const { value, reload } = useLoad(
    () => api.get('/v1/games/{id}/rematch', { path: { id } }),
    [own.loads, own.games.find(({ rematchOf }) => rematchOf === id)?.id],
  );
  const { game: rematch, open = true } = value ?? {};
  const lobby = rematch?.status === 'lobby' ? rematch : undefined;
  // Once declined, it is no longer among the player's own games.
  useEffect(
    () =>
      lobby &&
      socket.follow(lobby.id, {
        after: lobby.seq,
        onUpdate: (_game, events) => events.length > 0 && reload(),
        onError: reload,
      }),
    [lobby?.id],
  );

  async function ask() {
    const body = { entropy: newKey(), rated };
    const next = await api.post('/v1/games/{id}/rematch', { path: { id }, body });
    go(gameLink(next.id));
  }
  const news = rematch ? newsOf(rematch, me?.id) : !open && 'The rematch has no seat for you.';
  return (
    <>
      {news && <p class="wide">{news}</p>}
      {open ? (
        <Button primary task={ask}>
          {lobby ? 'Join the rematch' : rated ? 'Rated rematch' : 'Rematch'}
        </Button>
      ) : (
        rematch &&
        isPartOf(rematch, me?.id) && (
          <a class="button primary" href={gameLink(rematch.id)}>
            Go to the rematch
          </a>
        )
      )}
      {lobby && isInvited(lobby, me?.id) && (
        <Button task={() => api.post('/v1/games/{id}/decline', { path: { id: lobby.id } })}>
          Decline
        </Button>
      )}
    </>
  );
}

function newsOf(rematch: Summary, myId: string | undefined): string | false {
  if (rematch.status === 'cancelled') return 'The rematch was cancelled.';
  if (isInvited(rematch, myId))
    return `${offerOf(rematch)}.${rematch.rated ? ' It is rated.' : ''}`;
  const decliners = declinersOf(rematch);
  if (isPartOf(rematch, myId))
    return decliners.length > 0 && `${namesInText(decliners)} declined the rematch.`;
  if (rematch.status !== 'lobby') return 'The rematch started without you.';
  return decliners.some(({ id }) => id === myId)
    ? 'You declined the rematch.'
    : 'You are not in the rematch.';
}
