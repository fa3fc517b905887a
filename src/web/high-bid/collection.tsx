import { dollars } from '../../base/money.js';
import { listed } from '../../base/words.js';
import { cardIdsOf } from '../../engine/high-bid/catalogue.js';
import { CALL_THRESHOLD } from '../../engine/high-bid/components.js';
import {
  breakdownOf,
  callValueOf,
  mayCallEnd,
  piecesHeld,
  scoreOf,
} from '../../engine/high-bid/scoring.js';
import type { Holding } from '../../engine/high-bid/types.js';
import { Figures } from '../table/figures.js';
import { Emblem, tintOf } from './cards.js';
import { pieceOf, type HighBid } from './catalogue.js';

export function Collection({ game, holding }: { game: HighBid; holding: Holding }) {
  const { cards, cash, buyers } = holding;
  const { catalogue } = game.options;
  const callValue = callValueOf(catalogue, holding);
  const score = scoreOf(catalogue, holding);
  const scoring = breakdownOf(catalogue, holding).sets;
  const pieces = piecesHeld(catalogue, cards);
  const begun = catalogue
    .map((set) => ({ set, held: pieces.get(set) ?? 0 }))
    .filter(({ held }) => held > 0)
    .sort((a, b) => b.held / b.set.pieces.length - a.held / a.set.pieces.length);
  return (
    <section class="panel" aria-label="Your collection">
      <Figures named={{ Cash: dollars(cash), Buyers: buyers, Score: dollars(score) }} />
      <label class="call">
        <progress max={CALL_THRESHOLD} value={callValue} />
        {mayCallEnd(catalogue, holding)
          ? `With ${dollars(callValue)} in cash and sets, you may call the end when you trade.`
          : `You have ${dollars(callValue)} in cash and sets. Calling the end takes more than ${dollars(CALL_THRESHOLD)}.`}
      </label>
      <ul class="sets">
        {begun.map(({ set, held }) => {
          const scored = scoring.find(({ id }) => id === set.id);
          const isWild = scored?.wild;
          const own = cardIdsOf(set).filter((card) => cards.includes(card));
          return (
            <li key={set.id} style={tintOf(set)} class={scored ? 'hstack scoring' : 'hstack'}>
              <Emblem set={set} />
              <span class="set-name lines">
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
