import type { Game } from '../../client/index.js';
import { Avatar } from '../ui/avatar.js';
import { who } from '../words.js';

/** A seat's colour and name, where there is little room. */
export function NameTag({ game, seat }: { game: Game; seat: number }) {
  const player = game.players[seat];
  return (
    <span class="name-tag hstack" title={player?.name}>
      {player && <Avatar player={player} />}
      <SeatName game={game} seat={seat} />
    </span>
  );
}

/** A long name is cut short. The built-in bots' differ only at their ends, so they wrap instead. */
export function SeatName({ game, seat }: { game: Game; seat: number }) {
  return <span class={game.players[seat]?.level ? 'name whole' : 'name'}>{who(game, seat)}</span>;
}
