import { counted } from '../../base/words.js';
import type { Schemas } from '../../client/index.js';
import { PlayerName } from '../players/player-name.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { download } from '../ui/download.js';
import { Panel } from '../ui/layout.js';
import { playersById } from './describe.js';
import type { TournamentProps } from './live.js';

type Standing = Schemas['TournamentStanding'];

/** With fewer, the interval is too wide to tell players apart. */
const GAMES_FOR_A_WIN_RATE = 20;

export function Standings({ tournament, invite }: TournamentProps) {
  const { api, me } = useSession();
  const { id, standings } = tournament;
  const players = playersById(tournament);

  async function downloadCsv() {
    const request = { path: { id }, query: { invite } };
    const text = await api.get('/v1/tournaments/{id}/standings.csv', request);
    // Decoding dropped the byte order mark, without which Excel garbles names.
    download('standings.csv', 'text/csv', `\uFEFF${text}`);
  }
  return (
    <Panel title="Standings">
      <table class="leaders">
        <thead>
          <tr>
            <th>Rank</th>
            <th>Player</th>
            <th>Won</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => {
            const { player, rank, wins, games, points } = standing;
            const entrant = players.get(player.id);
            return (
              <tr key={player.id} class={player.id === me?.id ? 'mine' : ''}>
                <td>{rank}</td>
                <td>
                  <PlayerName player={entrant ?? player} />
                  <small>{notesOn(standing, standings, entrant?.status)}</small>
                </td>
                <td>
                  {Number(wins.toFixed(1))}/{games}
                </td>
                <td>{points.toFixed(2)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">
        A game gives 1 point for first place, 0 for last, and even steps between. A bye gives 0.5. A
        missed game, in which you never move, gives 0. Ties go to more wins, then to whoever met
        stronger opponents.
        {standings.some(({ games }) => games >= GAMES_FOR_A_WIN_RATE) &&
          ' The range beside a win rate is its 95% confidence interval.'}
      </p>
      <div class="row">
        <Button task={downloadCsv}>Download as CSV</Button>
      </div>
    </Panel>
  );
}

function notesOn(standing: Standing, standings: Standing[], status: string | undefined): string {
  const { rank, points, wins, games, byes, missed, opponentPoints, winRate, interval } = standing;
  const percent = (share: number) => Math.round(share * 100);
  const isSplitByOpponents = standings.some(
    (other) => other.points === points && other.wins === wins && other.rank !== rank,
  );
  return [
    status !== 'playing' && status,
    byes > 0 && counted(byes, 'bye'),
    missed > 0 && `${missed} missed`,
    isSplitByOpponents && `opponents average ${opponentPoints.toFixed(2)}`,
    games >= GAMES_FOR_A_WIN_RATE &&
      winRate !== null &&
      interval &&
      `wins ${percent(winRate)}% (${percent(interval.low)}–${percent(interval.high)}%)`,
  ]
    .filter(Boolean)
    .join(', ');
}
