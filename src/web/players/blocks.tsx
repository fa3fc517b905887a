import type { Player } from '../../client/index.js';
import { useSession } from '../session.js';
import { Button, Confirm } from '../ui/controls.js';
import { Loading, Panel } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { LONGEST_PAGE } from '../ui/show-more.js';
import { nameInText, nameOf } from '../words.js';
import { PlayerName } from './player-name.js';

export const BLOCK_EFFECT = 'cannot join your lobbies or invite you, and you do not see their chat';

/** Loaded again with the account, so that a block made on another device counts here too. */
export function useBlocks(wanted = true) {
  const { api, account } = useSession();
  const { value, error, reload } = useLoad(
    () => (account && wanted ? api.get('/v1/me/blocks', { query: { limit: LONGEST_PAGE } }) : null),
    [account, wanted],
  );
  return { blocked: value?.items, error, reload };
}

interface BlockProps {
  player: Player;
  blocked: boolean;
  onChange: () => void;
}

export function BlockButton({ player, blocked, onChange }: BlockProps) {
  const { api } = useSession();
  const path = { playerId: player.id };
  if (blocked) {
    return (
      <Button
        label={`Unblock ${nameOf(player)}`}
        task={() => api.delete('/v1/me/blocks/{playerId}', { path }).then(onChange)}
      >
        Unblock
      </Button>
    );
  }
  return (
    <Confirm
      warning={`While blocked, ${nameInText(player)} ${BLOCK_EFFECT}. Games that you share carry on.`}
      task={() => api.put('/v1/me/blocks/{playerId}', { path }).then(onChange)}
    >
      Block
    </Confirm>
  );
}

export function BlockedPlayers() {
  const { blocked, error, reload } = useBlocks();
  return (
    <Panel title="Blocked players">
      <p class="hint">
        A blocked player {BLOCK_EFFECT}. To block someone,{' '}
        <a href="#/players">find their profile</a>.
      </p>
      {!blocked && <Loading error={error} />}
      <ul class="list">
        {blocked?.map((player) => (
          <li key={player.id} class="entry">
            <div>
              <PlayerName player={player} />
            </div>
            <BlockButton blocked player={player} onChange={reload} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
