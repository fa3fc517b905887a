import type { Event, Game } from '../../client/index.js';
import {
  absenceOf,
  endingOf,
  placingOf,
  tieBreaksOf,
  winnersOf,
} from '../../match/words/verdict.js';
import type { Kit } from '../kit.js';
import { PlayerName } from '../players/player-name.js';
import { Avatar } from '../ui/avatar.js';
import { ordinal, readerOf, who } from '../words.js';
import { RatingChange, type useRatingChanges } from './rating-changes.js';

interface Props {
  kit: Kit;
  game: Game;
  events: Event[];
  ratings?: ReturnType<typeof useRatingChanges>;
  /** Names lead to profiles. Not in a replay, whose game may be from another server. */
  linked?: boolean;
}

/** Who won, why the game ended, and each seat's place. */
export function Standings({ kit, game, events, ratings, linked }: Props) {
  const placing = placingOf(kit.words, game);
  return (
    <>
      <h2>{winnersOf(game)}</h2>
      <p class="verdict">
        {placing && <b>{placing}</b>}{' '}
        {[endingOf(kit.words, game, events), ...tieBreaksOf(kit.words, game)].join(' ')}
      </p>
      <ol>
        {game.result?.standings.map((standing) => {
          const { seat, rank, total } = standing;
          const player = game.players[seat];
          const name = who(game, seat);
          const absence = absenceOf(game, standing)?.label;
          return (
            <li key={seat} class={rank === 1 ? 'hstack winner' : 'hstack'}>
              <span class="rank">{ordinal(rank)}</span>
              {player && <Avatar player={player} />}
              <div class="cluster">
                <b class="name">
                  {player && linked ? <PlayerName player={player}>{name}</PlayerName> : name}
                </b>
                {absence && <small class="absence">{absence}</small>}
                {kit.words.scoreParts?.(standing, readerOf(game)).map((part, index) => (
                  <small key={index}>{part}</small>
                ))}
                <RatingChange ratings={ratings} standing={standing} />
              </div>
              <b class="total">{kit.words.score(total)}</b>
            </li>
          );
        })}
      </ol>
    </>
  );
}
