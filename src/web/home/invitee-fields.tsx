import type { Player } from '../../client/index.js';
import { PlayerPicker } from '../players/player-picker.js';
import type { FieldProps } from '../ui/fields.js';
import { nameOf } from '../words.js';

interface Props extends FieldProps<readonly Player[]> {
  most: number;
}

/** Whom a new game will invite. */
export function InviteeFields({ value: invitees, most, onChange }: Props) {
  return (
    <div class="wide stack">
      {invitees.length > 0 && (
        <ul class="roster" aria-label="To be invited">
          {invitees.map((player) => (
            <li key={player.id}>
              <span class="avatar empty" />
              <bdi class="name">{nameOf(player)}</bdi>
              <button
                type="button"
                aria-label={`Remove ${nameOf(player)}`}
                onClick={() => onChange(invitees.filter((other) => other !== player))}
              >
                Remove
              </button>
            </li>
          ))}
        </ul>
      )}
      {invitees.length < most && (
        <PlayerPicker without={invitees} onPick={(player) => onChange([...invitees, player])} />
      )}
    </div>
  );
}
