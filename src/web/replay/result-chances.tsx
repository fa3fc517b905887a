import { useRef, useState } from 'preact/hooks';
import type { Game } from '../../client/index.js';
import { go } from '../routes.js';
import { Chances } from './chances.js';
import { replayLink } from './game-replay.js';
import { ReviewStatus } from './review-status.js';
import { useReview } from './use-review.js';

/** A review costs the server seconds, so only the game's own players start one by opening its result. */
export function ResultChances({ game }: { game: Game }) {
  const { id, you } = game;
  const [isWanted, setWanted] = useState(you !== null);
  const reviewing = useReview(id, isWanted);
  const { review } = reviewing;
  const panel = useRef<HTMLElement>(null);
  function ask() {
    setWanted(true);
    // The button is about to go.
    panel.current?.focus();
  }
  return (
    <section ref={panel} class="panel" aria-label="Chances of winning" tabIndex={-1}>
      <h2>Chances of winning</h2>
      {review?.status === 'ready' ? (
        <Chances
          game={game}
          review={review}
          onPick={(seq) => go(replayLink(id, { seq, seat: you?.seat ?? null }))}
        />
      ) : isWanted ? (
        <ReviewStatus reviewing={reviewing} />
      ) : (
        <button type="button" onClick={ask}>
          Show the graph
        </button>
      )}
    </section>
  );
}
