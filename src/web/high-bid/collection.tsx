import { cardIdsOf } from '../../engine/high-bid/catalogue.js';
import { CALL_THRESHOLD } from '../../engine/high-bid/components.js';
import { breakdownOf, piecesHeld } from '../../engine/high-bid/scoring.js';
import type { Dealt } from '../kit.js';
import { Figure } from '../ui/figure.js';
import { dollars, listed } from '../words.js';
import { Emblem, tintOf } from './cards.js';
import { pieceOf, type HighBid } from './catalogue.js';

interface Props {
  game: Dealt<HighBid>;
  mine: NonNullable<Dealt<HighBid>['state']['mine']>;
}

export function Collection({ game, mine: { cards, cash, score, callValue } }: Props) {
  const buyers = game.state.buyers[game.you?.seat ?? 0] ?? 0;
  const { catalogue } = game.options;
  const scoring = breakdownOf(catalogue, { cash, cards, buyers }).sets;
  const pieces = piecesHeld(catalogue, cards);
  const begun = catalogue
    .map((set) => ({ set, held: pieces.get(set) ?? 0 }))
    .filter(({ held }) => held > 0)
    .sort((a, b) => b.held / b.set.pieces.length - a.held / a.set.pieces.length);
  return (
    <section class="panel" aria-label="Your collection">
      <dl class="figures">
        <Figure label="Cash">{dollars(cash)}</Figure>
        <Figure label="Buyers">{buyers}</Figure>
        <Figure label="Score">{dollars(score)}</Figure>
      </dl>
      <label class="call">
        <progress max={CALL_THRESHOLD} value={callValue} />
        {callValue > CALL_THRESHOLD
          ? `With ${dollars(callValue)} in cash and sets, you may call the end when you trade.`
          : `Gain over ${dollars(CALL_THRESHOLD - callValue)} more to call the end.`}
      </label>
      <ul class="sets">
        {begun.map(({ set, held }) => {
          const scored = scoring.find(({ id }) => id === set.id);
          const isWild = scored?.wild;
          const own = cardIdsOf(set).filter((card) => cards.includes(card));
          return (
            <li key={set.id} style={tintOf(set)} class={scored ? 'scoring' : ''}>
              <Emblem set={set} />
              <span class="set-name">
                <bdi class="name">{set.name}</bdi>
                <small class="name">{listed(own.map((card) => pieceOf(game, card).name))}</small>
              </span>
              <span class="set-worth">
                <b>{dollars(set.value)}</b>
                <span
                  class="pips"
                  role="img"
                  aria-label={`${held} of ${set.pieces.length}${isWild ? ', completed by a Buyer' : ''}`}
                >
                  {set.pieces.map((_, index) => (
                    <i key={index} class={index < held ? 'held' : isWild ? 'wild' : ''} />
                  ))}
                </span>
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
