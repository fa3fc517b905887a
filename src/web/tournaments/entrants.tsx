import { counted } from '../../base/words.js';
import { PlayerName, type PlayerOrBot } from '../players/player-name.js';
import { useSession } from '../session.js';
import { Confirm } from '../ui/controls.js';
import { nameInText, nameOf } from '../words.js';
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
            {player.status === 'suspended' && <small>suspended</small>}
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
export function Remove({ tournament, accept, player }: TournamentProps & { player: PlayerOrBot }) {
  const { id, status } = tournament;
  const { api } = useSession();
  const path = { id, playerId: player.id };
  const remove = () => api.delete('/v1/tournaments/{id}/players/{playerId}', { path }).then(accept);
  const effect =
    status === 'open'
      ? 'will lose their place, and can come back only if you invite them'
      : 'will keep their points and not be drawn again. Bots take their seats in any games under way';
  const warning = (status !== 'open' || !player.level) && `${nameInText(player)} ${effect}.`;
  return (
    <Confirm label={`Remove ${nameOf(player)}`} warning={warning} task={remove}>
      Remove
    </Confirm>
  );
}
