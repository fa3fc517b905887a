import { useState } from 'preact/hooks';
import type { PlayerKind } from '../../client/index.js';
import { PlayerName } from '../players/player-name.js';
import { RatingsTable } from '../players/ratings-table.js';
import { KITS } from '../registry.js';
import { useSession } from '../session.js';
import { Form, Loading } from '../ui/controls.js';
import { Choice } from '../ui/fields.js';
import { useLoad } from '../ui/requests.js';
import { GameTabs } from './game-tabs.js';
import { joinQueue } from './ticket.js';

const SHOWN = 10;
const LISTS = [
  [undefined, 'Everyone', 'Nobody'],
  ['human', 'People', 'No person'],
  ['bot', 'Bots', 'No bot'],
] as const satisfies [kind: PlayerKind | undefined, name: string, none: string][];

/** The leaderboard, and the button that joins the queue for rated games. */
export function Ladder({ beat }: { beat: number }) {
  const { api, me } = useSession();
  const [kit, setKit] = useState(KITS[0]);
  const { type } = kit;
  const [[kind, , none], setList] = useState<(typeof LISTS)[number]>(LISTS[0]);
  const [wantedSeats, setSeats] = useState<number>();
  const { value, error } = useLoad(
    () =>
      Promise.all([
        api.get('/v1/leaderboard', { query: { type, kind, limit: SHOWN } }),
        api.get('/v1/queue'),
        me && api.get('/v1/players/{id}/ratings', { path: { id: me.id }, query: { kind } }),
      ]),
    [type, kind, beat],
  );
  const [best, queue, own] = value ?? [];
  const leaders = best?.items ?? [];
  const unlisted = leaders.some(({ player }) => player.id === me?.id) ? [] : (own?.items ?? []);
  const ratings = [...leaders, ...unlisted].filter((rating) => rating.type === type);
  const pools = queue?.items.filter((pool) => pool.type === type) ?? [];
  const seats = (pools.find((pool) => pool.seats === wantedSeats) ?? pools[0])?.seats;

  return (
    <section class="panel" aria-label="Leaderboard">
      <h2>Leaderboard</h2>
      <GameTabs kit={kit} onChange={setKit} />
      <div class="tabs" role="group" aria-label="Who is listed">
        {LISTS.map((list) => (
          <button
            key={list[1]}
            type="button"
            aria-pressed={list[0] === kind}
            onClick={() => setList(list)}
          >
            {list[1]}
          </button>
        ))}
      </div>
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
    </section>
  );
}
