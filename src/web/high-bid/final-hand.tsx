import { piecesHeld } from '../../engine/high-bid/scoring.js';
import type { FinalHandProps } from '../kit.js';
import { Emblem } from './cards.js';
import { namesHeld, type HighBid } from './catalogue.js';

/** Every set that a seat had begun, with those that scored first. */
export function FinalHand({ game, seat }: FinalHandProps<HighBid>) {
  const cards = game.state.holdings?.[seat]?.cards ?? [];
  const scored = game.result?.standings.find((one) => one.seat === seat)?.breakdown.sets ?? [];
  const sets = [...piecesHeld(game.options.catalogue, cards)]
    .map(([set, held]) => ({ set, held, scoring: scored.find(({ id }) => id === set.id) }))
    .sort((a, b) => (b.scoring?.value ?? 0) - (a.scoring?.value ?? 0));
  return (
    <ul class="final-hand cluster begun" aria-label="Pieces held at the end">
      {sets.map(({ set, held, scoring }) => (
        <li key={set.id} class={scoring ? 'hstack scoring' : 'hstack'}>
          <Emblem set={set} piece={namesHeld(set, cards)[0]} />
          <span>
            <bdi>{set.name}</bdi> {held} of {set.pieces.length}
            {scoring?.wild && ' + Buyer'}
          </span>
        </li>
      ))}
    </ul>
  );
}
