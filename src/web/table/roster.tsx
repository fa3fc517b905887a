import { creatorOf, declinersOf, inviteesOf, openSeats } from '../invitations.js';
import { PlayerName } from '../players/player-name.js';
import { useSession } from '../session.js';
import { Avatar } from '../ui/avatar.js';
import { Button, Confirm } from '../ui/controls.js';
import { nameInText, nameOf, namesInText } from '../words.js';
import type { GameProps } from './live.js';

const LOSES_SEAT = 'will lose the seat, and can come back only if you invite them';

/** A lobby's seats: taken, held and open. Its creator can free the first two kinds. */
export function Roster({ game, live }: GameProps) {
  const { api, me } = useSession();
  const { id, you, players } = game;
  const isCreator = me !== null && creatorOf(game)?.id === me.id;
  const decliners = declinersOf(game);

  const remove = (seat: number, playerId: string) =>
    api
      .delete('/v1/games/{id}/players/{seat}', { path: { id, seat }, query: { playerId } })
      .then(live.accept);
  const withdraw = (playerId: string) =>
    api
      .delete('/v1/games/{id}/invitations/{playerId}', { path: { id, playerId } })
      .then(live.accept);
  return (
    <>
      <ol class="roster">
        {players.map((player) => (
          <li key={player.id}>
            <Avatar player={player} />
            <PlayerName player={player} />
            {player.seat === you?.seat && <small>you</small>}
            {isCreator && player.id !== me.id && (
              <Confirm
                label={`Remove ${nameOf(player)}`}
                warning={!player.level && `${nameInText(player)} ${LOSES_SEAT}.`}
                task={() => remove(player.seat, player.id)}
              >
                Remove
              </Confirm>
            )}
          </li>
        ))}
        {inviteesOf(game).map((player) => (
          <li key={`held ${player.id}`}>
            <span class="avatar empty" />
            <PlayerName player={player} />
            {isCreator ? (
              <Button
                label={`Withdraw the invitation to ${nameOf(player)}`}
                task={() => withdraw(player.id)}
              >
                Withdraw
              </Button>
            ) : (
              <small>invited</small>
            )}
          </li>
        ))}
        {Array.from({ length: openSeats(game) }, (_, index) => (
          <li key={index} class="hint">
            <span class="avatar empty" /> Empty seat
          </li>
        ))}
      </ol>
      {decliners.length > 0 && (
        <p class="callout" role="status">
          {namesInText(decliners)} declined.
        </p>
      )}
    </>
  );
}
