import type { Player } from '../../client/index.js';
import { Confirm } from '../ui/controls.js';
import { nameInText, nameOf } from '../words.js';

interface Props {
  player: Player;
  /** Ends a warning that begins with their name. Null removes them without asking. */
  effect: string | null;
  task: () => Promise<unknown>;
}

export function RemovePlayer({ player, effect, task }: Props) {
  const warning = effect && `${nameInText(player)} ${effect}.`;
  return (
    <Confirm label={`Remove ${nameOf(player)}`} warning={warning} task={task}>
      Remove
    </Confirm>
  );
}
