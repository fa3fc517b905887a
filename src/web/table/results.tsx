import { useLayoutEffect } from 'preact/hooks';
import { isDealt, ownControl } from '../kit.js';
import { ResultChances } from '../replay/result-chances.js';
import { replayLink, reviewLink } from '../replay/game-replay.js';
import { go, tournamentLink } from '../routes.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { download } from '../ui/download.js';
import { Loading } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { Chart } from './chart.js';
import type { GameProps } from './live.js';
import { NameTag } from './name-tag.js';
import { NextGame } from './next-game.js';
import { RatingNote, useRatingChanges } from './rating-changes.js';
import { Rematch } from './rematch.js';
import { Standings } from './standings.js';
import { Victory } from './victory.js';

export function Results({ kit, game, live }: GameProps) {
  const { api } = useSession();
  // Fetched again, because events received during play had their hidden fields left out.
  const { value: events, error } = useLoad(() => api.events(game.id));
  const ratings = useRatingChanges(game);
  const { standings = [] } = game.result ?? {};
  useLayoutEffect(() => {
    // The player may have scrolled down to their hand. One who is in the chat is left there.
    if (!document.activeElement?.closest('.side')) scrollTo(0, 0);
  }, []);

  async function save() {
    const exported = await api.get('/v1/games/{id}/export', { path: { id: game.id } });
    download(`${game.type}-${game.id}.json`, 'application/json', JSON.stringify(exported));
  }
  return (
    <>
      <section class="felt results" aria-label="Final standings" tabIndex={-1} data-refocus>
        <Victory game={game} />
        <Standings kit={kit} game={game} events={live.events} ratings={ratings} linked />
        <RatingNote ratings={ratings} />
      </section>
      <section class="panel after-game" aria-label="After the game">
        <div class="row">
          {game.tournament ? (
            <a class="button primary" href={tournamentLink(game.tournament.id)}>
              See the standings
            </a>
          ) : (
            game.you && <Rematch game={game} />
          )}
          <button type="button" onClick={() => go(reviewLink(game.id))}>
            See {ownControl(game) === 'player' ? 'your' : 'the'} costliest decisions
          </button>
          <button type="button" onClick={() => go(replayLink(game.id))}>
            Watch the replay
          </button>
          <Button task={save}>Save as a file</Button>
        </div>
      </section>
      <ResultChances game={game} />
      {isDealt(game) && kit.FinalHand && (
        <section class="felt final-hands" aria-label="Final hands">
          <h2>Final hands</h2>
          {standings.map(({ seat }) => (
            <div key={seat} class="one-column">
              <h3>
                <NameTag game={game} seat={seat} />
              </h3>
              {kit.FinalHand && <kit.FinalHand game={game} events={live.events} seat={seat} />}
            </div>
          ))}
        </section>
      )}
      <div class="after-result">{game.you && <NextGame />}</div>
      {kit.scoreHistory && (
        <section class="panel">
          {events ? (
            <Chart game={game} scoreHistory={kit.scoreHistory(game, events)} />
          ) : (
            <Loading error={error} />
          )}
        </section>
      )}
    </>
  );
}
