import { useState } from 'preact/hooks';
import type { PlayerKind, Pool } from '../../client/index.js';
import { PlayerName } from '../players/player-name.js';
import { RatingsTable } from '../players/ratings-table.js';
import { kitChoices, KITS } from '../registry.js';
import { useSession } from '../session.js';
import { Choice, Tabs } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loading, Panel } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { joinQueue } from './ticket.js';

const SHOWN = 10;
const KINDS = [
  [undefined, 'Everyone'],
  ['human', 'People'],
  ['bot', 'Bots'],
] as const;
const NOBODY = { human: 'No person', bot: 'No bot' };

/** The leaderboard, and the button that joins the queue for rated games. */
export function Ladder({ changes, pools: allPools }: { changes: number; pools: readonly Pool[] }) {
  const { api, me } = useSession();
  const [kit, setKit] = useState(KITS[0]);
  const { type } = kit;
  const [kind, setKind] = useState<PlayerKind>();
  const none = kind ? NOBODY[kind] : 'Nobody';
  const [wantedSeats, setSeats] = useState<number>();
  const { value, error } = useLoad(
    () =>
      Promise.all([
        api.get('/v1/leaderboard', { query: { type, kind, limit: SHOWN } }),
        me && api.get('/v1/players/{id}/ratings', { path: { id: me.id }, query: { kind } }),
      ]),
    [type, kind, changes],
  );
  const [best, own] = value ?? [];
  const leaders = best?.items ?? [];
  const unlisted = leaders.some(({ player }) => player.id === me?.id) ? [] : (own?.items ?? []);
  const ratings = [...leaders, ...unlisted].filter((rating) => rating.type === type);
  const pools = allPools.filter((pool) => pool.type === type);
  const seats = (pools.find((pool) => pool.seats === wantedSeats) ?? pools[0])?.seats;

  return (
    <Panel title="Leaderboard">
      <Tabs label="Game" value={kit} choices={kitChoices()} onChange={setKit} />
      <Tabs label="Who is listed" value={kind} choices={KINDS} onChange={setKind} />
      {!value && <Loading error={error} />}
      {value && ratings.length === 0 && <p class="hint">{none} has finished a rated game yet.</p>}
      {ratings.length > 0 && (
        <RatingsTable
          ratings={ratings}
          heading="Player"
          marked={me?.id}
          cell={({ player }) => (
            <>
              <PlayerName player={player} /> {player.kind === 'bot' && <small>bot</small>}
            </>
          )}
        />
      )}
      {me && <a href="#/players">Find a player by name</a>}
      {me && seats !== undefined && (
        <Form submit="Find players" task={() => joinQueue(api, { type, seats })}>
          <Choice
            label="Play a rated game"
            value={seats}
            choices={pools.map((pool) => [
              pool.seats,
              `${pool.seats} seats${pool.waiting > 0 ? `, ${pool.waiting} waiting` : ''}`,
            ])}
            onChange={setSeats}
          />
        </Form>
      )}
    </Panel>
  );
}
