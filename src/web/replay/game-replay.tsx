import type { Game, Outcry } from '../../client/index.js';
import { gameLink, useRoute } from '../routes.js';
import { titleOf } from '../terms.js';
import { useTitle } from '../title.js';
import { useRefocus } from '../ui/focus.js';
import { Loading } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { openRecording } from './open-recording.js';
import { Replay, type ReplayPosition } from './replay.js';
import { useReview } from './use-review.js';

const SPECTATOR = 'spectator';

export function replayLink(id: string, place?: ReplayPosition): string {
  return `${gameLink(id)}/replay${place ? `/${place.seq}/${place.seat ?? SPECTATOR}` : ''}`;
}

/** The replay, opened at its list of the costliest decisions. */
export function reviewLink(id: string): string {
  return `${gameLink(id)}/review`;
}

/** The replay of a game on this server. Its address follows the step, for a reload or a link. */
export function GameReplay({ game }: { game: Game }) {
  const { id, you } = game;
  const [, , section, seq, seat] = useRoute();
  const reviewing = useReview(id);
  const load = (api: Outcry) => api.get('/v1/games/{id}/export', { path: { id } });
  const { value: recording, error, reload } = useLoad((api) => load(api).then(openRecording));
  useTitle(titleOf(game));
  useRefocus(recording !== undefined);

  const exit = (
    <a class="button" href={gameLink(id)}>
      Close
    </a>
  );
  if (!recording) {
    return (
      <section class="panel narrow">
        <h1>Replay</h1>
        <Loading error={error} />
        <div class="row">
          {exit}
          {error !== undefined && (
            <button type="button" class="primary" onClick={reload}>
              Try again
            </button>
          )}
        </div>
      </section>
    );
  }
  const linkedSeat = game.players.find((player) => String(player.seat) === seat)?.seat;
  const usualSeat = seat === SPECTATOR ? undefined : you?.seat;
  return (
    <Replay
      key={`${seq}/${seat}`}
      recording={recording}
      start={{ seq: Number(seq), seat: linkedSeat ?? usualSeat ?? null }}
      ownSeat={you?.seat}
      onRest={(place) => history.replaceState(null, '', replayLink(id, place))}
      exit={exit}
      reviewing={reviewing}
      startsAtReview={section === 'review'}
    />
  );
}
