import { useEffect } from 'preact/hooks';
import { listed } from '../../base/words.js';
import { gameLink } from '../routes.js';
import { useSession } from '../session.js';
import { Choice } from '../ui/fields.js';
import { Loading, Panel } from '../ui/layout.js';
import { nameInText, ordinal } from '../words.js';
import { mayWatch, playersById } from './describe.js';
import type { TournamentProps } from './live.js';

const STAGES: Partial<Record<string, string>> = { drawn: 'to come', running: 'under way' };

export interface RoundChoice {
  chosen: number | undefined;
  choose: (number: number | undefined) => void;
}

/** One round's tables. Until another is chosen, it is the earliest that is under way. */
export function Rounds({ tournament, chosen, choose }: TournamentProps & RoundChoice) {
  const myId = useSession().me?.id;
  const { rounds } = tournament;
  const round =
    rounds.find(({ number }) => number === chosen) ??
    rounds.find(({ status }) => status !== 'finished') ??
    rounds.at(-1);
  // Cancelling or shortening a tournament drops rounds, and the one shown instead must be fetched.
  const isDropped = chosen !== undefined && chosen > rounds.length;
  useEffect(() => {
    if (isDropped) choose(undefined);
  }, [isDropped, choose]);
  if (!round) return null;
  const players = playersById(tournament);
  const name = (id: string) => nameInText(players.get(id) ?? { name: '' });

  return (
    <Panel title="Rounds">
      <Choice
        label="Show"
        value={round.number}
        choices={rounds.map(({ number, status }) => [
          number,
          `Round ${number}, ${STAGES[status] ?? status}`,
        ])}
        onChange={choose}
      />
      {round.tables.length === 0 && <Loading />}
      <ol class="drawn-tables">
        {round.tables.map(({ playerIds, gameId, ranks, absent }, index) => (
          <li key={index} class={playerIds.includes(myId ?? '') ? 'mine' : ''}>
            <h3>
              {gameId && mayWatch(tournament, myId) ? (
                <a href={gameLink(gameId)}>Table {index + 1}</a>
              ) : (
                `Table ${index + 1}`
              )}{' '}
              {gameId && !ranks && <small>playing</small>}
            </h3>
            <ol>
              {playerIds
                .map((id, seat) => ({
                  id,
                  rank: ranks?.[seat] ?? 0,
                  isAbsent: absent.includes(seat),
                }))
                .sort((a, b) => a.rank - b.rank)
                .map(({ id, rank, isAbsent }) => (
                  <li key={id} class="name">
                    {rank > 0 && <small>{ordinal(rank)}</small>} {name(id)}{' '}
                    {isAbsent && <small>never moved</small>}
                  </li>
                ))}
            </ol>
          </li>
        ))}
      </ol>
      {round.byes.length > 0 && <p class="hint">With a bye: {listed(round.byes.map(name))}.</p>}
    </Panel>
  );
}
