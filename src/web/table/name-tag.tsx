import type { Game } from '../../client/index.js';
import { Avatar } from '../ui/avatar.js';
import { who } from '../words.js';

/** A seat's colour and name, where there is little room. */
export function NameTag({ game, seat }: { game: Game; seat: number }) {
  const player = game.players[seat];
  return (
    <span class="name-tag hstack" title={player?.name}>
      {player && <Avatar player={player} />}
      {/* A long name is cut short. The built-in bots' differ only at their ends, so they wrap. */}
      <span class={player?.level ? 'name whole' : 'name'}>{who(game, seat)}</span>
    </span>
  );
}
