import { useState } from 'preact/hooks';
import type { Player } from '../../client/index.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { TextField } from '../ui/fields.js';
import { useLoad } from '../ui/requests.js';
import { nameOf } from '../words.js';
import { useBlocks } from './blocks.js';
import { usePlayerSearch } from './search.js';

const SHOWN = 6;
const RECENT_GAMES = 50;

interface Props {
  /** Those who are in the game already. */
  without: readonly Player[];
  onPick: (player: Player) => unknown;
  verb?: string;
  /** Offers the user too. */
  withMe?: boolean;
}

/** Offers recent opponents, until a name is typed. */
export function PlayerPicker({ without, onPick, verb = 'Invite', withMe }: Props) {
  const { me } = useSession();
  const [typed, setTyped] = useState('');
  const { found, status } = usePlayerSearch(typed, SHOWN);
  const recent = useRecentOpponents();
  const offered = (status === null ? recent : found)
    .filter(
      ({ id }) => (withMe === true || id !== me?.id) && !without.some((other) => other.id === id),
    )
    .slice(0, SHOWN);

  async function pick(player: Player) {
    await onPick(player);
    setTyped('');
  }

  /** Enter would otherwise send the form round this field, without the player who was typed. */
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  }
  return (
    <div class="stack picker" onKeyDown={onKeyDown}>
      <TextField
        optional
        label={`${verb} by name`}
        kind="search"
        value={typed}
        onChange={setTyped}
      />
      <p class="hint" role="status">
        {status ?? (offered.length > 0 && 'Or someone you have played:')}
      </p>
      <div class="row">
        {offered.map((player) => (
          <Button key={player.id} label={`${verb} ${nameOf(player)}`} task={() => pick(player)}>
            <span class="name">
              + <bdi>{nameOf(player)}</bdi> {player.kind === 'bot' && <small>bot</small>}
            </span>
          </Button>
        ))}
      </div>
    </div>
  );
}

/** The latest first. */
function useRecentOpponents(): Player[] {
  const { blocked = [] } = useBlocks();
  const { value } = useLoad((api) =>
    api.get('/v1/games', { query: { mine: true, limit: RECENT_GAMES } }),
  );
  const players = (value?.items ?? [])
    .flatMap((game) => game.players)
    .filter(({ id, level, deleted }) => !level && !deleted && !blocked.some((b) => b.id === id));
  return [...new Map(players.map((player) => [player.id, player])).values()];
}
