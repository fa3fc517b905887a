import { listed } from '../../base/words.js';
import type { Dealt, Kit } from '../kit.js';
import { readerOf, who } from '../words.js';

/** What the seat on show could do at this step. */
export function LegalMoves({ kit, game }: { kit: Kit; game: Dealt }) {
  const { seenBy, waitingOn } = game;
  if (seenBy?.prompt) {
    return (
      <>
        <p class="hint">Legal moves:</p>
        <ul class="legal-moves points">
          {seenBy.prompt.legal.map((legal) => (
            <li key={legal.type}>{kit.words.legal(legal, readerOf(game))}</li>
          ))}
        </ul>
      </>
    );
  }
  const movers = waitingOn.map((seat) => who(game, seat));
  return movers.length > 0 ? <p class="hint">To move: {listed(movers)}.</p> : null;
}
