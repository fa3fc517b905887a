import type { Game } from '../../client/index.js';
import { Avatar } from '../ui/avatar.js';
import { shortName } from '../words.js';

/** A seat's colour and name, where there is little room. */
export function NameTag({ game, seat }: { game: Game; seat: number }) {
  const player = game.players[seat];
  return (
    <span class="name-tag hstack" title={player?.name}>
      {player && <Avatar player={player} />}
      <span class="name">{shortName(game, seat)}</span>
    </span>
  );
}
