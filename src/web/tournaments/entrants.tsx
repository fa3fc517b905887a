import type { Player } from '../../client/index.js';
import { PlayerName } from '../players/player-name.js';
import { useSession } from '../session.js';
import { Button, Confirm } from '../ui/controls.js';
import { counted, isolated, nameOf } from '../words.js';
import type { TournamentProps } from './live.js';

/** Before the start: who has joined, and who was invited. */
export function Entrants(props: TournamentProps) {
  const { me } = useSession();
  const { players, invitations, organiser, status } = props.tournament;
  const mayRemove = status === 'open' && organiser.id === me?.id;
  return (
    <section class="panel" aria-label="Players">
      <h2>{players.length > 0 ? counted(players.length, 'player') : 'Nobody has joined'}</h2>
      <ul class="roster">
        {players.map((player) => (
          <li key={player.id}>
            <PlayerName player={player} />
            {player.id === me?.id ? (
              <small>you</small>
            ) : (
              mayRemove && <Remove {...props} player={player} />
            )}
          </li>
        ))}
        {invitations.map(({ player, status: answer }) => (
          <li key={player.id}>
            <PlayerName player={player} />
            <small>{answer === 'pending' ? 'invited' : answer}</small>
            {mayRemove && answer === 'pending' && <Remove {...props} player={player} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** For the organiser. */
export function Remove({
  tournament: { id, status },
  accept,
  player,
}: TournamentProps & { player: Player & { level?: string | null } }) {
  const { api } = useSession();
  const path = { id, playerId: player.id };
  const removal = {
    label: `Remove ${nameOf(player)}`,
    task: () => api.delete('/v1/tournaments/{id}/players/{playerId}', { path }).then(accept),
    children: 'Remove',
  };
  if (status === 'open' && player.level) return <Button {...removal} />;
  const outcome =
    status === 'open'
      ? 'will lose their place, and can come back only if you invite them'
      : 'will keep their points and the games that have begun, but will never be drawn again';
  return <Confirm {...removal} warning={`${isolated(nameOf(player))} ${outcome}.`} />;
}
