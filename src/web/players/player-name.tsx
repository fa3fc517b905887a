import type { Player } from '../../client/index.js';
import { playerLink } from '../routes.js';
import { nameOf } from '../words.js';

/** `level` is set for a built-in bot. */
export type PlayerOrBot = Player & { level?: string | null };

interface Props {
  player: PlayerOrBot;
  /** In place of the name. */
  children?: string;
}

/** A name that leads to its profile. Built-in bots and deleted players have none. */
export function PlayerName({ player, children }: Props) {
  const name = <bdi>{children ?? nameOf(player)}</bdi>;
  if (player.level || player.deleted) return <span class="name">{name}</span>;
  return (
    <a class="name player" href={playerLink(player.id)}>
      {name}
    </a>
  );
}
