import { dollars } from '../../base/money.js';
import { listed } from '../../base/words.js';
import { CALL_THRESHOLD } from '../../engine/high-bid/components.js';
import { breakdownOf, callValueOf, mayCallEnd, scoreOf } from '../../engine/high-bid/scoring.js';
import type { Holding } from '../../engine/high-bid/types.js';
import { Figures } from '../table/figures.js';
import { Picture } from '../ui/drawing.js';
import { isolated, whose } from '../words.js';
import { Emblem, tintOf } from './cards.js';
import { namesHeld, pieceOf, type HighBid } from './catalogue.js';
import { BUYER } from './emblems.js';

interface Props {
  game: HighBid;
  holding: Holding;
}

/** The sets that have been begun, the most nearly whole first. */
function begunSets({ game: { options }, holding }: Props) {
  const scoring = breakdownOf(options.catalogue, holding).sets;
  return options.catalogue
    .map((set) => {
      const [held, size] = [namesHeld(set, holding.cards), set.pieces.length];
      const scored = scoring.find(({ id }) => id === set.id);
      const progress = `${held.length} of ${size}${scored?.wild ? ', completed by a Buyer' : ''}`;
      return { set, held, size, scored, progress };
    })
    .filter(({ held }) => held.length > 0)
    .sort((a, b) => b.held.length / b.size - a.held.length / a.size);
}

/** The collection at a glance. It lies on the felt, so that a phone shows it with the lot. */
export function OwnSets(props: Props) {
  const { game } = props;
  const lot = game.state?.lot;
  const onOffer = lot && pieceOf(game, lot.card).set;
  const sets = begunSets(props);
  const isCrowded = sets.length > 6 || sets.some(({ set }) => set.name.length > 22);
  return (
    <ul class={isCrowded ? 'own-sets crowded' : 'own-sets'} aria-label={`${whose(game)} sets`}>
      {sets.map(({ set, held, size, scored, progress }) => (
        <li
          key={set.id}
          class={scored ? 'scoring' : ''}
          style={tintOf(set)}
          title={set.name}
          aria-current={set === onOffer}
        >
          <Emblem set={set} piece={held[0]} />
          <bdi>{set.name}</bdi>
          <span>
            <b role="img" aria-label={progress}>
              {held.length}/{size}
            </b>{' '}
            <span class="value">{dollars(set.value)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Like an album: each set has a place for every piece. */
export function Collection(props: Props) {
  const { game, holding } = props;
  const { cash, buyers } = holding;
  const { catalogue } = game.options;
  const callValue = callValueOf(catalogue, holding);
  const score = scoreOf(catalogue, holding);
  return (
    <section class="panel" aria-label={`${whose(game)} collection`}>
      <Figures named={{ Cash: dollars(cash), Buyers: buyers, Score: dollars(score) }} />
      <label class="call">
        <progress max={CALL_THRESHOLD} value={callValue} />
        {mayCallEnd(catalogue, holding)
          ? `With ${dollars(callValue)} in cash and sets, ${game.you ? 'you may call the end when you trade' : 'the end may be called in a trade'}.`
          : `${game.you ? 'You have ' : ''}${dollars(callValue)} in cash and sets. Calling the end takes more than ${dollars(CALL_THRESHOLD)}.`}
      </label>
      <ul class="album">
        {begunSets(props).map(({ set, held, scored, progress }) => (
          <li key={set.id} style={tintOf(set)} class={scored ? 'scoring' : ''}>
            <bdi>{set.name}</bdi>
            <span>{dollars(set.value)}</span>
            <span class="places" role="img" aria-label={progress}>
              {set.pieces.map((_, index) =>
                index < held.length ? (
                  <Emblem key={index} set={set} piece={held[index]} />
                ) : (
                  <i key={index} class="emblem missing centred">
                    {scored && <Picture drawing={BUYER} />}
                  </i>
                ),
              )}
            </span>
            <small>{listed(held.map(isolated))}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
